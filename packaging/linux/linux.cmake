set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR}/packaging)
set(share ${CMAKE_INSTALL_DATADIR})
set(id org.winningsteps.WinningSteps)

# Copies a file with the version filled in, and installs it compressed, as Debian wants manuals and changelogs.
function(install_compressed source name folder)
    configure_file(${source} ${made}/${name} @ONLY)
    execute_process(COMMAND gzip -9nfk ${made}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${made}/${name}.gz DESTINATION ${folder})
endfunction()

install(TARGETS winning-steps winning-steps-cli)
install(FILES ${here}/${id}.desktop DESTINATION ${share}/applications)
install(FILES ${here}/${id}.mime.xml DESTINATION ${share}/mime/packages RENAME ${id}.xml)
install(FILES ${here}/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${icons}/winning-steps.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${icons}/winning-steps.png DESTINATION ${share}/icons/hicolor/128x128/apps RENAME ${id}.png)
install(FILES LICENSE DESTINATION ${share}/doc/winning-steps RENAME copyright)
install_compressed(CHANGELOG.md changelog ${share}/doc/winning-steps)
foreach(program winning-steps winning-steps-cli)
    install_compressed(${here}/${program}.1 ${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

set(CPACK_GENERATOR DEB)
set(WINNING_STEPS_MAINTAINER "Winning Steps maintainers <maintainers@winning-steps.example>"
    CACHE STRING "The Debian package's maintainer")
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${WINNING_STEPS_MAINTAINER})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Neither the platform plugins nor a font show up as linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core | fonts-noto-core")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "coins-in-a-line game and stepping number explorer")
set(CPACK_PACKAGE_DESCRIPTION "Take coins from either end of a row against an exact solver, and see
in the minimax tree why the best move is best. Count and list stepping
numbers of up to 1,000 digits. A console program does the same.")
