# Each layer links only the one below it, and none links Qt Widgets. tests/layers.cmake checks the includes.
set(below Qt6::Core)
foreach(layer IN LISTS model_layers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "_plugin\\.cpp$")
    add_library(rackoner_${layer} STATIC ${sources})
    batch_by_folder(rackoner_${layer})
    target_link_libraries(rackoner_${layer} PUBLIC ${below})
    if(layer STREQUAL base)
        target_precompile_headers(rackoner_base PRIVATE <QCoreApplication> <QLocale> <QStringList> <QVarLengthArray>
            <algorithm> <bitset> <cmath> <functional> <numeric> <optional> <span> <variant>)
    else()
        target_precompile_headers(rackoner_${layer} REUSE_FROM rackoner_base)
    endif()
    set(below rackoner_${layer})
endforeach()

# Words and files are not where the time goes.
foreach(layer IN ITEMS storage start explain text export)
    target_compile_options(rackoner_${layer} PRIVATE ${lightly_optimized})
endforeach()

target_link_libraries(rackoner_base PUBLIC Qt6::Concurrent)
target_link_libraries(rackoner_storage PUBLIC Qt6::Sql PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(rackoner_import PRIVATE LibArchive::LibArchive ZLIB::ZLIB)

add_library(rackoner_office MODULE storage/office_formats_plugin.cpp)
set_target_properties(rackoner_office PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
# GLib has members named "signals".
target_compile_definitions(rackoner_office PRIVATE QT_NO_KEYWORDS)
target_link_libraries(rackoner_office PRIVATE Qt6::Core PkgConfig::poppler PkgConfig::xlsxwriter)
