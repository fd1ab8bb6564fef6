# Each layer links only the one above it, and none links Qt Widgets. tests/layers.cmake checks the includes.
set(above Qt6::Core)
macro(rackoner_layer name)
    set(sources ${ARGN})
    list(TRANSFORM sources PREPEND ${name}/)
    add_library(rackoner_${name} STATIC ${sources})
    target_link_libraries(rackoner_${name} PUBLIC ${above})
    if(above STREQUAL Qt6::Core)
        target_precompile_headers(rackoner_${name} PRIVATE <QCoreApplication> <QLocale> <QStringList> <QVarLengthArray> <algorithm>
            <bitset> <cmath> <functional> <numeric> <optional> <span> <variant>)
    else()
        target_precompile_headers(rackoner_${name} REUSE_FROM rackoner_scenario)
    endif()
    set(above rackoner_${name})
endmacro()

rackoner_layer(scenario built_in_words.cpp checklist.cpp dial.cpp edits.cpp language.cpp format.cpp general_inputs.cpp
    input.cpp inputs.cpp measured_curve.cpp move_inputs.cpp option_inputs.cpp overrides.cpp pins.cpp regulations.cpp
    reliability_inputs.cpp scale.cpp scenario.cpp sliders.cpp text.cpp threshold_inputs.cpp typing.cpp unit.cpp
    validation.cpp what_if_validation.cpp workload_inputs.cpp)
rackoner_layer(costs basis.cpp cash_flow.cpp charge.cpp demand_curve.cpp demand_shape.cpp fabric.cpp goodput.cpp
    move.cpp placement.cpp plan.cpp statement.cpp)
rackoner_layer(ranking gates.cpp ranking.cpp sizing.cpp)
rackoner_layer(analysis cost_curves.cpp crossover.cpp demand_profile.cpp draws.cpp failure_responses.cpp flips.cpp
    goodput_curves.cpp move_needs.cpp offered_ranges.cpp outlook.cpp plan_edits.cpp refresh_policies.cpp simulation.cpp
    spare_pool.cpp sticker_price.cpp stresses.cpp sweep.cpp timing.cpp tornado.cpp tracks.cpp trials.cpp useful_work.cpp
    variable.cpp winner_map.cpp work.cpp)
rackoner_layer(decision cost_group.cpp cost_stack.cpp evaluation.cpp fiscal_years.cpp matrix.cpp move_review.cpp
    option_result.cpp reconciliation.cpp reliability.cpp verdict.cpp)
rackoner_layer(storage catalog.cpp catalog_options.cpp catalog_store.cpp database.cpp files.cpp instance_types.cpp
    data_folder.cpp json_text.cpp library.cpp misspellings.cpp value_json.cpp office_formats.cpp scenario_file.cpp scenario_reader.cpp scenario_writer.cpp starter.cpp
    stored_verdict.cpp template_texts.cpp templates.cpp what_if_json.cpp)
rackoner_layer(report calendar.cpp catalog_text.cpp comparison.cpp differences.cpp doubts.cpp explanation.cpp
    formula.cpp formula_terms.cpp input_formulas.cpp json_report.cpp key_figures.cpp matrix_text.cpp migration_text.cpp
    move_json.cpp option_formulas.cpp option_text.cpp plan_formulas.cpp questions.cpp reliability_text.cpp risk_text.cpp
    slider_text.cpp stress_text.cpp terminal_report.cpp text_table.cpp timing_text.cpp verdict_notes.cpp verdict_text.cpp
    walks.cpp)
rackoner_layer(import adoption.cpp bill_columns.cpp bill_items.cpp bills.cpp bytes.cpp cautions.cpp collector.cpp
    columns.cpp google_json.cpp gpu_names.cpp import_options.cpp importer.cpp job_table.cpp json_objects.cpp layout.cpp
    listing.cpp measurement.cpp notation.cpp price_json.cpp price_list.cpp profile.cpp prometheus.cpp quote_table.cpp
    repeats.cpp row_reader.cpp sample_table.cpp samples.cpp sky_pilot.cpp slurm.cpp sources.cpp table.cpp usage.cpp
    usage_text.cpp xlsx.cpp zip.cpp)
rackoner_layer(exports appendix_parts.cpp board_report.cpp cell_formula.cpp brief.cpp cost_parts.cpp csv.cpp disclosure.cpp replacing.cpp front_page.cpp
    input_sheets.cpp move_parts.cpp option_sheet.cpp report_facts.cpp risk_parts.cpp sheet.cpp workbook.cpp)

target_link_libraries(rackoner_storage PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(rackoner_storage PUBLIC Qt6::Sql)
target_link_libraries(rackoner_import PRIVATE ZLIB::ZLIB PkgConfig::minizip)

add_library(rackoner_office MODULE storage/office_formats_plugin.cpp)
set_target_properties(rackoner_office PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
# GLib has members named "signals".
target_compile_definitions(rackoner_office PRIVATE QT_NO_KEYWORDS)
target_link_libraries(rackoner_office PRIVATE Qt6::Core PkgConfig::poppler PkgConfig::xlsxwriter)
