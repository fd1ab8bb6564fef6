# rackoner_en.ts holds only the English plural forms. The update_translations target brings it up to date.
set(english ${CMAKE_CURRENT_BINARY_DIR}/rackoner_en.qm)
add_custom_command(OUTPUT ${english} DEPENDS rackoner_en.ts
    COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/rackoner_en.ts -qm ${english})
add_library(rackoner_translations OBJECT)
target_link_libraries(rackoner_translations PRIVATE Qt6::Core)
qt_add_resources(rackoner_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${english})

add_custom_target(update_translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND Qt6::lupdate -I . app model ui -pluralonly -no-obsolete -locations none -ts translations/rackoner_en.ts)
