file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(rackoner_main OBJECT ${sources})
batch_by_folder(rackoner_main)
target_compile_options(rackoner_main PRIVATE ${window_optimization})
target_link_libraries(rackoner_main PUBLIC rackoner_ui)
target_compile_definitions(rackoner_main PRIVATE RACKONER_ID="${RACKONER_ID}")

function(rackoner_program target)
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE rackoner_main rackoner_resources rackoner_translations)
    add_dependencies(${target} rackoner_office)
endfunction()

if(WIN32)
    # A program there has a console or has none. A shell finds rackoner.com before rackoner.exe, and Explorer the other.
    enable_language(RC)
    rackoner_program(rackoner WIN32 ../packaging/windows/rackoner.rc ../packaging/windows/rackoner.manifest)
    rackoner_program(rackoner_console ../packaging/windows/rackoner.manifest)
    set_target_properties(rackoner_console PROPERTIES OUTPUT_NAME rackoner SUFFIX .com PDB_NAME rackoner_console
        ARCHIVE_OUTPUT_NAME rackoner_console)
else()
    rackoner_program(rackoner)
endif()
if(APPLE)
    rackoner_program(rackoner_bundle MACOSX_BUNDLE ../packaging/macos/rackoner.icns)
    set_source_files_properties(../packaging/macos/rackoner.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(rackoner_bundle PROPERTIES OUTPUT_NAME Rackoner
        MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in)
endif()
