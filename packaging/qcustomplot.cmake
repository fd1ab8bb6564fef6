# Debian packages QCustomPlot for Qt 6. Elsewhere, it is built from its makers' two source files.
set(RACKONER_QCUSTOMPLOT_SOURCE "" CACHE PATH "A folder with qcustomplot.cpp and qcustomplot.h, to use in place of a package")
if(NOT RACKONER_QCUSTOMPLOT_SOURCE)
    find_package(QCustomPlotQt6 REQUIRED)
    return()
endif()

add_library(qcustomplot STATIC ${RACKONER_QCUSTOMPLOT_SOURCE}/qcustomplot.cpp
    ${RACKONER_QCUSTOMPLOT_SOURCE}/qcustomplot.h)
set_target_properties(qcustomplot PROPERTIES AUTOMOC ON CXX_STANDARD 17 COMPILE_WARNING_AS_ERROR OFF)
target_compile_options(qcustomplot PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/bigobj,-w>)
target_include_directories(qcustomplot SYSTEM PUBLIC ${RACKONER_QCUSTOMPLOT_SOURCE})
target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS qcustomplot)
