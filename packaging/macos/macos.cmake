set(bundle "Winning Steps.app")
set_target_properties(winning-steps PROPERTIES
    OUTPUT_NAME "Winning Steps"
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})

install(TARGETS winning-steps BUNDLE DESTINATION .)
install(TARGETS winning-steps-cli DESTINATION ${bundle}/Contents/MacOS)
install(FILES ${icons}/winning-steps.icns LICENSE DESTINATION ${bundle}/Contents/Resources)
install(DIRECTORY packaging/licences DESTINATION ${bundle}/Contents/Resources)

# Qt's own builds list the third-party code inside each module, with its licence.
file(GLOB inventories ${Qt6_DIR}/../../../sbom/qtbase-*.spdx ${Qt6_DIR}/../../../sbom/qtsvg-*.spdx)
install(FILES ${inventories} DESTINATION ${bundle}/Contents/Resources/licences)

# The functions behind qt_generate_deploy_app_script(), which take the console program too and are the same in
# every Qt 6. Deploying changes the bundle, so it is signed again, ad hoc.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/deploy-$<CONFIG>.cmake CONTENT "
    include([[${QT_DEPLOY_SUPPORT}]])
    qt_deploy_runtime_dependencies(EXECUTABLE [[${bundle}]]
                                   ADDITIONAL_EXECUTABLES [[${bundle}/Contents/MacOS/winning-steps-cli]])
    execute_process(COMMAND codesign --force --deep --sign - \"\${QT_DEPLOY_PREFIX}/${bundle}\"
                    COMMAND_ERROR_IS_FATAL ANY)")
install(SCRIPT ${PROJECT_BINARY_DIR}/deploy-$<CONFIG>.cmake)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "Winning Steps")
