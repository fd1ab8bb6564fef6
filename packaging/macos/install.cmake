set(beside_program Rackoner.app/Contents/MacOS)
install(TARGETS rackoner_bundle rackoner_office BUNDLE DESTINATION . LIBRARY DESTINATION ${beside_program})

find_package(Qt6 6.5 REQUIRED COMPONENTS Core)
qt_generate_deploy_script(TARGET rackoner_bundle OUTPUT_SCRIPT deploy CONTENT "
    qt_deploy_runtime_dependencies(EXECUTABLE Rackoner.app
        ADDITIONAL_MODULES ${beside_program}/$<TARGET_FILE_NAME:rackoner_office>)
    qt_deploy_translations(CATALOGS qtbase LOCALES de fr ja)
    file(COPY \"\${QT_DEPLOY_PREFIX}/translations\" DESTINATION \"\${QT_DEPLOY_PREFIX}/Rackoner.app/Contents\")
    file(REMOVE_RECURSE \"\${QT_DEPLOY_PREFIX}/translations\")
    execute_process(COMMAND codesign --force --deep --sign - \"\${QT_DEPLOY_PREFIX}/Rackoner.app\" COMMAND_ERROR_IS_FATAL ANY)")
install(SCRIPT ${deploy})

set(CPACK_GENERATOR DragNDrop)
