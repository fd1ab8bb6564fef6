# An object library, so that the linker keeps the resources although nothing refers to them by name.
qt_add_resources(sources resources.qrc)
add_library(rackoner_resources OBJECT ${sources})
target_link_libraries(rackoner_resources PRIVATE Qt6::Core)
