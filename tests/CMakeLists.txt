find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    add_subdirectory(threads)
    return()
endif()

file(GLOB_RECURSE model_suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} model/*_test.cpp)
file(GLOB_RECURSE window_suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} app/*_test.cpp ui/*_test.cpp)

# Test code is not worth the optimizer's time.
if(NOT MSVC)
    set(quick_to_compile -O0)
endif()

add_library(test_support STATIC fuzz/targets.cpp support/imports.cpp support/scenarios.cpp support/suite.cpp)
batch_by_folder(test_support)
target_link_libraries(test_support PUBLIC rackoner_export Qt6::Test)
# Relative, so that the compiler's cache serves every checkout.
file(RELATIVE_PATH tests_from_binary ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE RACKONER_TESTS_FROM_BINARY="${tests_from_binary}")

add_library(test_driver STATIC support/driver.cpp support/programs.cpp)
batch_by_folder(test_driver)
target_link_libraries(test_driver PUBLIC test_support rackoner_ui)

function(rackoner_tests target main label suites)
    add_executable(${target} ${main} ${suites})
    target_link_libraries(${target} PRIVATE rackoner_resources rackoner_translations)
    batch_by_folder(${target})
    target_compile_options(${target} PRIVATE ${quick_to_compile})
    list(TRANSFORM suites REPLACE "_test.cpp$" "")
    foreach(suite IN LISTS suites)
        cmake_path(GET suite FILENAME name)
        add_test(NAME ${suite} COMMAND ${target} ${name})
        set_tests_properties(${suite} PROPERTIES LABELS ${label} TIMEOUT 900)
    endforeach()
endfunction()

rackoner_tests(model_tests model/main.cpp model "${model_suites}")
target_link_libraries(model_tests PRIVATE test_support)
target_precompile_headers(model_tests PRIVATE <QTest> <QJsonObject> <QRandomGenerator> <algorithm> <bitset> <span>
    <variant>)

add_executable(test_writer support/writer.cpp)
target_link_libraries(test_writer PRIVATE rackoner_start rackoner_resources)
add_dependencies(model_tests test_writer)

rackoner_tests(window_tests ui/main.cpp window "${window_suites}")
target_link_libraries(window_tests PRIVATE test_driver Qt6::PrintSupport)
target_precompile_headers(window_tests PRIVATE <QTest> <QComboBox> <QMainWindow> <QTableView> <algorithm> <bitset>
    <span> <variant>)
add_dependencies(window_tests rackoner)
set_property(TEST app/board_paper app/disclosure app/import app/locale app/replacing app/report app/workbook
    ui/window/exports ui/window/manual APPEND PROPERTY LABELS readers)

# Empty without the address sanitizer.
add_library(leak_check OBJECT support/leak_check.cpp)
foreach(target IN ITEMS rackoner model_tests window_tests test_writer)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:leak_check>)
endforeach()

# Every build compiles the fuzzers' entry, and the preset "fuzz" links it.
foreach(reader IN ITEMS Importers Scenarios)
    string(TOLOWER fuzz_${reader} fuzzer)
    add_library(${fuzzer}_entry OBJECT fuzz/entry.cpp)
    target_compile_definitions(${fuzzer}_entry PRIVATE RACKONER_FUZZ_TARGET=fuzz${reader})
    target_link_libraries(${fuzzer}_entry PUBLIC test_support)
    if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
        add_executable(${fuzzer})
        target_link_libraries(${fuzzer} PRIVATE ${fuzzer}_entry rackoner_resources -fsanitize=fuzzer)
    endif()
endforeach()

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
add_test(NAME translations
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/translations.py $<TARGET_FILE:Qt6::lupdate>)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)

add_executable(benchmark_empty_window benchmarks/empty_window.cpp)
target_link_libraries(benchmark_empty_window PRIVATE Qt6::Widgets)
add_executable(benchmark_first_verdict benchmarks/first_verdict.cpp)
target_link_libraries(benchmark_first_verdict PRIVATE rackoner_ui rackoner_resources rackoner_translations)
add_executable(benchmarks benchmarks/import_benchmarks.cpp benchmarks/main.cpp benchmarks/model_benchmarks.cpp
    benchmarks/simulation_benchmarks.cpp benchmarks/window_benchmarks.cpp)
target_link_libraries(benchmarks PRIVATE test_driver rackoner_resources rackoner_translations)
batch_by_folder(benchmarks)
foreach(target IN ITEMS test_support test_driver benchmarks)
    target_compile_options(${target} PRIVATE ${window_optimization})
endforeach()
add_dependencies(benchmarks rackoner_office benchmark_empty_window benchmark_first_verdict)
