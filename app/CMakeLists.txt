add_executable(rackoner cli/catalog.cpp cli/command.cpp cli/crossover.cpp cli/dispatch.cpp cli/evaluate.cpp
    cli/export.cpp cli/import.cpp cli/import_flags.cpp cli/new.cpp cli/simulate.cpp cli/timing.cpp main.cpp)
target_link_libraries(rackoner PRIVATE rackoner_ui rackoner_resources rackoner_translations)
rackoner_precompile(rackoner <QCommandLineParser> <QJsonObject> <algorithm> <bitset> <functional> <span> <variant>)
add_dependencies(rackoner rackoner_office)
