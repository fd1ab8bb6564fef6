add_library(rackoner_ui STATIC charts/cash_chart.cpp charts/chart.cpp charts/chart_export.cpp charts/chart_options.cpp
    charts/cost_bars.cpp charts/cost_curve_chart.cpp charts/curve_plot.cpp charts/demand_chart.cpp
    charts/ghost_chart.cpp charts/map_chart.cpp charts/plot_annotations.cpp charts/plot_backdrop.cpp
    charts/plot_content.cpp charts/refresh_chart.cpp charts/reliability_charts.cpp charts/simulation_charts.cpp
    charts/stacked_bars.cpp charts/timeline_chart.cpp charts/timing_chart.cpp charts/tornado_chart.cpp
    charts/usage_charts.cpp charts/waterfall.cpp dialogs/brief_dialog.cpp dialogs/preview_dialog.cpp dialogs/catalog_check_dialog.cpp dialogs/dial_dialog.cpp
    dialogs/explain_dialog.cpp dialogs/file_dialogs.cpp dialogs/form_dialog.cpp dialogs/library_dialog.cpp
    dialogs/messages.cpp dialogs/own_price_dialog.cpp dialogs/ranges_dialog.cpp dialogs/report_dialog.cpp
    dialogs/report_form.cpp dialogs/start_dialog.cpp dialogs/start_form.cpp dialogs/stress_dialog.cpp dialogs/thresholds_dialog.cpp
    document/background_runner.cpp document/document.cpp document/ghost.cpp document/live_results.cpp
    document/long_job.cpp document/recent_files.cpp document/recovery.cpp document/store.cpp document/workbench.cpp
    export_actions.cpp file_actions.cpp import/adoption_form.cpp import/column_preview.cpp import/import_dialog.cpp
    import/import_guide.cpp import/import_session.cpp import/instance_types_view.cpp import/price_dialog.cpp
    import/reading_form.cpp import/selection_form.cpp import/usage_view.cpp main_window.cpp migration/checklist_view.cpp
    migration/migration_page.cpp migration/resources_view.cpp migration/scope_view.cpp migration/timeline_view.cpp
    migration/timing_view.cpp pages/catalog_page.cpp pages/chart_card.cpp pages/compare_page.cpp pages/decide_page.cpp
    pages/header_bar.cpp pages/input_editor.cpp pages/input_groups.cpp pages/inputs_view.cpp pages/job_view.cpp
    pages/ledger_page.cpp pages/map_view.cpp pages/matrix_card.cpp pages/option_view.cpp pages/options_page.cpp
    pages/page_stack.cpp pages/pin_list.cpp pages/presentation.cpp pages/presets_view.cpp pages/price_table_model.cpp
    pages/questions_view.cpp pages/quote_bindings.cpp pages/quotes_view.cpp pages/rail.cpp pages/ranking_card.cpp
    pages/refresh_view.cpp pages/risk_page.cpp pages/simulation_view.cpp pages/slider_block.cpp pages/stress_view.cpp
    pages/tornado_view.cpp pages/verdict_card.cpp pdf/drawing.cpp pdf/flow.cpp pdf/front_page_setting.cpp pdf/logo.cpp
    pdf/page_preview.cpp pdf/pdf_output.cpp pdf/report_charts.cpp pdf/report_maker.cpp pdf/report_pages.cpp pdf/searchable_text.cpp
    pdf/table_setting.cpp pdf/typesetting.cpp reliability/goodput_view.cpp reliability/losses_view.cpp
    reliability/reliability_page.cpp reliability/responses_view.cpp reliability/stack_view.cpp widgets/card.cpp
    widgets/copying.cpp widgets/dial_chooser.cpp widgets/fold.cpp widgets/glyphs.cpp widgets/input_control.cpp
    widgets/input_list.cpp widgets/input_row.cpp widgets/labels.cpp widgets/layouts.cpp widgets/notice_bar.cpp
    widgets/option_chooser.cpp widgets/pattern_picker.cpp widgets/rebuilt_view.cpp widgets/scroll_page.cpp
    widgets/style.cpp widgets/table.cpp widgets/table_model.cpp widgets/table_painting.cpp widgets/table_text.cpp
    widgets/tabs.cpp widgets/text_painting.cpp widgets/theme.cpp widgets/title_chooser.cpp widgets/track_slider.cpp
    widgets/value_box.cpp widgets/keyboard.cpp widgets/accessibility.cpp dialogs/table_dialog.cpp
    dialogs/manual_dialog.cpp menu_bar.cpp preferences.cpp)
set_target_properties(rackoner_ui PROPERTIES AUTOMOC ON)
target_link_libraries(rackoner_ui
    PUBLIC rackoner_exports Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(rackoner_ui PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QKeyEvent> <QLabel>
    <QLineEdit> <QMenu> <QPainter> <QPushButton> <QScrollArea> <QTableView> <QThreadPool> <QTimer> <QUndoStack>
    <algorithm> <bitset> <cmath> <functional> <numeric> <span> <variant>)
