set(here ${CMAKE_CURRENT_LIST_DIR})
enable_language(RC)
configure_file(${here}/winning-steps.rc.in ${PROJECT_BINARY_DIR}/winning-steps.rc @ONLY)
target_sources(winning-steps PRIVATE ${PROJECT_BINARY_DIR}/winning-steps.rc)

set(WINNING_STEPS_NOTICES "" CACHE STRING "Files and folders with the notices of the bundled libraries")
install(TARGETS winning-steps winning-steps-cli DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(CODE "file(INSTALL [[${PROJECT_SOURCE_DIR}/packaging/licences/]] ${WINNING_STEPS_NOTICES}
                   DESTINATION \"\${CMAKE_INSTALL_PREFIX}/licences\")")

install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QWindowsIntegrationPlugin DESTINATION platforms)
foreach(style Qt6::QWindowsVistaStylePlugin Qt6::QModernWindowsStylePlugin)
    if(TARGET ${style})
        install(IMPORTED_RUNTIME_ARTIFACTS ${style} DESTINATION styles)
    endif()
endforeach()

# The libraries are found by following imports. windeployqt can't run in a cross build, and misses Qt's own
# dependencies under MSYS2.
set(folders $<TARGET_FILE_DIR:Qt6::Core>)
foreach(runtime libstdc++-6.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${runtime} OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    get_filename_component(folder "${path}" DIRECTORY)
    list(APPEND folders ${folder})
endforeach()
if(MSVC)
    set(list_imports ${CMAKE_LINKER} /dump /dependents)
else()
    set(list_imports ${CMAKE_OBJDUMP} -p)
endif()
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/bundle-$<CONFIG>.cmake CONTENT "
    cmake_policy(VERSION 3.22)
    set(list_imports [[${list_imports}]])
    set(folders [[${folders}]])
    set(programs [[$<TARGET_FILE:winning-steps>;$<TARGET_FILE:Qt6::QWindowsIntegrationPlugin>]])
    include([[${here}/bundle-libraries.cmake]])")
install(SCRIPT ${PROJECT_BINARY_DIR}/bundle-$<CONFIG>.cmake)

set(CPACK_GENERATOR ZIP NSIS64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Winning Steps")
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY "Winning Steps")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_EXECUTABLES winning-steps "Winning Steps")
set(CPACK_NSIS_PACKAGE_NAME "Winning Steps")
set(CPACK_NSIS_DISPLAY_NAME "Winning Steps")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_MUI_ICON ${icons}/winning-steps.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME winning-steps.exe)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
if(CMAKE_CROSSCOMPILING)
    set(CPACK_NSIS_DEFINES "Target amd64-unicode") # So that a 64-bit Wine can run the installer.
endif()
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.wsteps" "" "WinningSteps.Game"
    WriteRegStr SHCTX "Software\Classes\WinningSteps.Game" "" "Winning Steps game"
    WriteRegStr SHCTX "Software\Classes\WinningSteps.Game\DefaultIcon" "" "$INSTDIR\winning-steps.exe,0"
    WriteRegStr SHCTX "Software\Classes\WinningSteps.Game\shell\open\command" "" '"$INSTDIR\winning-steps.exe" "%1"']])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\.wsteps"
    DeleteRegKey SHCTX "Software\Classes\WinningSteps.Game"]])
