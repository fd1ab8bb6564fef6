# An object library, so that the linker keeps the resources although nothing refers to them by name.
qt_add_resources(sources resources.qrc)
add_library(rackoner_resources OBJECT ${sources})
target_link_libraries(rackoner_resources PRIVATE Qt6::Core)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/manual/*.md ${PROJECT_SOURCE_DIR}/docs/reference/*.md
    ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(rackoner_resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
