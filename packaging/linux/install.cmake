include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(data ${CMAKE_INSTALL_DATADIR})

# The program finds its plugin beside itself, so both lie in one folder, and the command is a link.
install(TARGETS rackoner rackoner_office RUNTIME DESTINATION lib/rackoner LIBRARY DESTINATION lib/rackoner)
file(CREATE_LINK ../lib/rackoner/rackoner ${made}/rackoner SYMBOLIC)
install(FILES ${made}/rackoner DESTINATION bin)

string(TIMESTAMP day "%Y-%m-%d" UTC)
string(TIMESTAMP moment "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(name IN ITEMS metainfo.xml changelog rackoner.1)
    configure_file(${here}/${name}.in ${name} @ONLY)
endforeach()
execute_process(COMMAND gzip -9nf changelog rackoner.1 WORKING_DIRECTORY ${made} COMMAND_ERROR_IS_FATAL ANY)

install(FILES ${here}/rackoner.desktop DESTINATION ${data}/applications RENAME ${RACKONER_ID}.desktop)
install(FILES ${made}/metainfo.xml DESTINATION ${data}/metainfo RENAME ${RACKONER_ID}.metainfo.xml)
install(FILES ${here}/mime.xml DESTINATION ${data}/mime/packages RENAME ${RACKONER_ID}.xml)
install(FILES ../resources/icon.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${RACKONER_ID}.svg)
install(FILES ../resources/icon.png DESTINATION ${data}/icons/hicolor/256x256/apps RENAME ${RACKONER_ID}.png)
install(FILES ${here}/completion.bash DESTINATION ${data}/bash-completion/completions RENAME rackoner)
install(FILES ${made}/rackoner.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/copyright ${made}/changelog.gz ../CHANGELOG.md ../resources/example.rackoner
    DESTINATION ${data}/doc/rackoner)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so shows in no binary.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-gtk-platformtheme")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Rackoner prices the same useful work on every way of getting GPUs, with staff,
idle capacity, failures and the cost of moving, and recommends the cheapest
that meets your requirements. It explains every number, and exports reports
for boards. It never uses the network.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
