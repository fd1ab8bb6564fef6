add_executable(rackoner cli/catalog.cpp cli/command.cpp cli/crossover.cpp cli/dispatch.cpp cli/evaluate.cpp cli/new.cpp
    main.cpp)
target_link_libraries(rackoner PRIVATE rackoner_ui rackoner_resources rackoner_translations)
rackoner_precompile(rackoner <QCommandLineParser> <QJsonObject> <algorithm> <bitset> <functional> <span> <variant>)
