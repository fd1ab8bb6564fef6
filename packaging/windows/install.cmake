install(TARGETS rackoner rackoner_console rackoner_office RUNTIME DESTINATION bin LIBRARY DESTINATION bin)
include(InstallRequiredSystemLibraries)

find_package(Qt6 6.5 REQUIRED COMPONENTS Core)
qt_generate_deploy_script(TARGET rackoner OUTPUT_SCRIPT deploy CONTENT
    "qt_deploy_runtime_dependencies(EXECUTABLE bin/rackoner.exe GENERATE_QT_CONF)")
install(SCRIPT ${deploy})

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Rackoner)
set(CPACK_PACKAGE_EXECUTABLES rackoner Rackoner)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/rackoner.ico)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(tell_explorer "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'")
string(CONCAT CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr HKCR ".rackoner" "" "Rackoner.Scenario"
    WriteRegStr HKCR "Rackoner.Scenario" "" "Rackoner scenario"
    WriteRegStr HKCR "Rackoner.Scenario\DefaultIcon" "" "$INSTDIR\bin\rackoner.exe,0"
    WriteRegStr HKCR "Rackoner.Scenario\shell\open\command" "" '"$INSTDIR\bin\rackoner.exe" "%1"'
    ]] ${tell_explorer})
string(CONCAT CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey HKCR ".rackoner"
    DeleteRegKey HKCR "Rackoner.Scenario"
    ]] ${tell_explorer})
