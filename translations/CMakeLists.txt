# rackoner_en.ts holds only the English plural forms. The others are machine translations.
set(translated rackoner_de.ts rackoner_fr.ts rackoner_ja.ts)
foreach(source IN ITEMS rackoner_en.ts ${translated})
    cmake_path(REPLACE_EXTENSION source qm OUTPUT_VARIABLE compiled)
    add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${compiled} DEPENDS ${source}
        COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/${source} -qm ${compiled})
    list(APPEND all_compiled ${CMAKE_CURRENT_BINARY_DIR}/${compiled})
endforeach()
add_library(rackoner_translations OBJECT)
target_link_libraries(rackoner_translations PRIVATE Qt6::Core)
qt_add_resources(rackoner_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${all_compiled}
    OPTIONS --no-compress)

set(collect Qt6::lupdate -I .. ../app ../model ../ui -no-obsolete -locations none)
add_custom_target(update_translations WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMAND ${collect} -pluralonly -ts rackoner_en.ts
    COMMAND ${collect} -ts ${translated})
