file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(rackoner_ui STATIC ${sources})
batch_by_folder(rackoner_ui)
target_compile_options(rackoner_ui PRIVATE ${window_optimization})
set_target_properties(rackoner_ui PROPERTIES AUTOMOC ON)
target_link_libraries(rackoner_ui
    PUBLIC rackoner_export Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(rackoner_ui PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QKeyEvent> <QLabel>
    <QLineEdit> <QMenu> <QPainter> <QPushButton> <QScrollArea> <QTableView> <QThreadPool> <QTimer> <QUndoStack>
    <algorithm> <bitset> <cmath> <functional> <numeric> <span> <variant>)
