# The code that hands work from thread to thread, and its suites. Other presets run these suites with the rest.
add_executable(thread_tests main.cpp qt_order.cpp ../support/suite.cpp
    ../model/base/job_control_test.cpp ${PROJECT_SOURCE_DIR}/model/base/job_control.cpp
    ../ui/document/job_runner_test.cpp ${PROJECT_SOURCE_DIR}/ui/document/job_runner.cpp)
set_target_properties(thread_tests PROPERTIES UNITY_BUILD ON)
target_link_libraries(thread_tests PRIVATE Qt6::Concurrent Qt6::Test)
target_link_options(thread_tests PRIVATE
    LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei,--wrap=_ZNK20QFutureInterfaceBase6derefTEv)
add_test(NAME threads COMMAND thread_tests)
set_tests_properties(threads PROPERTIES TIMEOUT 900)
