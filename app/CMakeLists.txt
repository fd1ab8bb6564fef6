add_executable(rackoner cli/command.cpp cli/crossover.cpp cli/dispatch.cpp cli/evaluate.cpp main.cpp)
target_link_libraries(rackoner PRIVATE rackoner_report rackoner_resources rackoner_translations)
