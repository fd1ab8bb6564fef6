#include "ui/pages/options/quotes_view.h"

#include "model/catalog/catalog_options.h"
#include "model/explain/doubts.h"
#include "model/scenario/edits/gpu_speeds.h"
#include "model/text/option_text.h"
#include "model/text/questions.h"
#include "model/text/quote_text.h"
#include "ui/inputs/quote_bindings.h"
#include "ui/widgets/card.h"
#include "ui/widgets/copying.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/table_dialog.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>

namespace rackoner {
namespace {

constexpr int labelWidth = 176;
constexpr int leastColumnWidth = 158;

template <auto... members>
std::vector<const Input*> eitherOf()
{
    return {&inputOf<members>()...};
}

/// Each row shows the first of its inputs that applies.
std::vector<std::vector<const Input*>> inputRows()
{
    return {eitherOf<&Option::kind>(),
            eitherOf<&Option::provider>(),
            eitherOf<&Option::gpu>(),
            eitherOf<&Option::model>(),
            eitherOf<&Option::capacityGpus>(),
            eitherOf<&Option::quotedPer>(),
            eitherOf<&Option::quoteCurrency>(),
            eitherOf<&Option::quoteRate>(),
            eitherOf<&Option::pricePerGpuHour, &Option::nodePrice>(),
            eitherOf<&Option::pricePerMillionInput>(),
            eitherOf<&Option::pricePerMillionCached>(),
            eitherOf<&Option::pricePerMillionOutput>(),
            eitherOf<&Option::tokenPriceTrend>(),
            eitherOf<&Option::discount>(),
            eitherOf<&Option::termMonths>(),
            eitherOf<&Option::signatureMonth>(),
            eitherOf<&Option::leadMonths>(),
            eitherOf<&Option::prepayShare>(),
            eitherOf<&Option::loanShare>(),
            eitherOf<&Option::serves>(),
            eitherOf<&Option::overflow>(),
            eitherOf<&Option::ramp>(),
            eitherOf<&Option::priceSteps>(),
            eitherOf<&Option::exitFeeShare>(),
            eitherOf<&Option::minGpus>(),
            eitherOf<&Option::renews>(),
            eitherOf<&Option::includedStorageTb>(),
            eitherOf<&Option::includedEgressTb>(),
            eitherOf<&Option::extraCosts>(),
            eitherOf<&Option::gpusPerNode, &Option::quotedNodeGpus>(),
            eitherOf<&Option::speed>(),
            eitherOf<&Option::nodeKw>(),
            eitherOf<&Option::coloPerKwMonth>(),
            eitherOf<&Option::minFte>(),
            eitherOf<&Option::gpusPerFte>(),
            eitherOf<&Option::storagePerTbMonth>(),
            eitherOf<&Option::egressPerGb>(),
            eitherOf<&Option::networkPerMonth>(),
            eitherOf<&Option::facilityPerMonth>(),
            eitherOf<&Option::supportRate>(),
            eitherOf<&Option::setupCost>(),
            eitherOf<&Option::setupCostPerGpu>(),

            eitherOf<&Option::ruledOut>()};
}

/// Only values that are out of the ordinary: the other doubts have more room in the editor.
QString doubtsAbout(const Scenario& scenario, const QList<InputRef>& refs)
{
    QStringList doubts;
    for (const InputRef& ref : refs) {
        if (const QString doubt =
                ref.owner().existsIn(scenario) && ref.applies(scenario) ? rangeDoubt(scenario, ref) : QString();
            !doubt.isEmpty())
            doubts << QuotesView::tr("%1: %2", "an option and a doubt about it")
                          .arg(ref.owner().displayName(scenario), doubt);
    }
    return doubts.join(u' ');
}

/// For the rows that are read once the first has scrolled away.
void repeatNames(QGridLayout& grid, const Document& document, const QList<int>& options)
{
    const int row = grid.rowCount();
    for (int i = 0; i < countOf(options); ++i) {
        auto* name = new LiveText(TextRole::SmallStrong, theme().muted);
        const auto follow = [name, &document, option = options[i]] {
            name->setText(document.scenario().options.value(option).displayName());
        };
        follow();
        QObject::connect(&document, &Document::changed, name, follow);
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(name, row, i + 1, Qt::AlignBottom);
    }
    grid.setRowMinimumHeight(row, 26);
}

} // namespace

QuotesView::QuotesView(Workbench& bench) : RebuiltView(bench.document), m_bench(bench) {}

QList<int> QuotesView::columns() const
{
    const Scenario& scenario = m_bench.document.scenario();
    QStringList ids = m_chosen;
    ids << (scenario.today.size() == 1 ? scenario.today : QStringList()) << m_leading;
    for (int o = countOf(scenario.options) - 1; o >= 0; --o)
        ids << (scenario.isHeld(o) ? QString() : scenario.options[o].id);
    ids << scenario.today;
    ids.removeDuplicates();
    const int room = std::max(2, (width() - labelWidth - 2 * cardPadding.left()) / leastColumnWidth);
    QList<int> shown;
    for (const QString& id : std::as_const(ids)) {
        if (const std::optional<int> option = scenario.findOption(id);
            option && !m_hidden.contains(id) && shown.size() < room)
            shown << *option;
    }
    std::ranges::sort(shown);
    return shown;
}

QList<int> QuotesView::shape() const
{
    QList<int> parts = RebuiltView::shape() + columns();
    parts << (m_bench.document.scenario().finance.demandUncertainty > 0 ? 1 : 0);
    for (const Workload& workload : m_bench.document.scenario().workloads)
        parts << (workload.tokensPerGpuSecond ? 1 : 0);
    for (const int option : columns())
        parts << (hasSpeedsByWorkload(m_bench.document.scenario(), option) ? 1 : 0);
    return parts;
}

void QuotesView::showEvent(QShowEvent* event)
{
    // Only now, since columns must not change places while someone types.
    if (const Evaluation* evaluation = m_bench.results.evaluation()) {
        const Scenario& scenario = evaluation->scenario;
        const int first = evaluation->order.front();
        m_leading = {scenario.rowId(evaluation->mainOption(first)),
                     scenario.rowId(evaluation->mainOption(evaluation->verdict.runnerUp.value_or(first)))};
        for (const PlanPart& part : evaluation->options[first].parts)
            m_leading << (scenario.isHeld(part.option) ? QString() : scenario.rowId(part.option));
    }
    RebuiltView::showEvent(event);
}

void QuotesView::resizeEvent(QResizeEvent*)
{
    QMetaObject::invokeMethod(this, &QuotesView::rebuildIfNeeded, Qt::QueuedConnection);
}

void QuotesView::fillColumnMenu(QMenu& menu)
{
    menu.clear();
    const QList<int> shown = columns();
    for (int o = 0; o < countOf(m_bench.document.scenario().options); ++o) {
        const Option& option = m_bench.document.scenario().options[o];
        QAction* action = menu.addAction(withoutMnemonics(option.displayName()), this, [this, id = option.id](bool on) {
            m_chosen.removeAll(id);
            m_hidden.removeAll(id);
            (on ? m_chosen : m_hidden).prepend(id);
            rebuildIfNeeded();
        });
        action->setCheckable(true);
        action->setChecked(shown.contains(o));
    }
}

QPushButton* QuotesView::makeAddButton(const char* name, const QString& text, OptionKind kind)
{
    QPushButton* button = namedButton(name, text);
    connect(button, &QPushButton::clicked, this, [this, text, kind] {
        if (!m_bench.tryEdit(text, [&](Scenario& scenario) { addQuote(scenario, m_bench.store.catalog(), kind); }))
            return;
        m_chosen.clear();
        rebuildIfNeeded();
        focusNewestName();
    });
    return button;
}

void QuotesView::showTerms(int option)
{
    m_bench.results.whenCurrent([this, option](const Evaluation& evaluation) {
        const Calendar calendar(evaluation.scenario, QDate::currentDate());
        if (const std::optional<QuoteTerms> terms =
                option < countOf(evaluation.scenario.options) ? quoteTerms(evaluation, option, calendar) : std::nullopt)
            openTableDialog(*this, tr("Payments and leaving: %1").arg(evaluation.nameOf(option)),
                            terms->summary + u' ' + terms->key, terms->schedule,
                            [this](const Topic& topic) { emit m_bench.explainRequested({topic}); });
    });
}

void QuotesView::build(QVBoxLayout& column)
{
    const QList<int> shown = columns();
    auto* choose = new QPushButton(
        tr("Showing %1 of %n option(s)", nullptr, countOf(m_bench.document.scenario().options)).arg(shown.size()));
    choose->setMenu(new QMenu(choose));
    connect(choose->menu(), &QMenu::aboutToShow, this, [this, choose] { fillColumnMenu(*choose->menu()); });
    auto* tools = new QHBoxLayout;
    tools->addWidget(
        plainLabel(
            tr("Type each price as the vendor gave it, and click a cost to see how it comes about. Values in italics are estimates, such as a new quote’s staff and prepayment."),
            TextRole::Small, theme().muted, Wrap::Yes),
        1);
    tools->addWidget(choose);
    tools->addWidget(makeAddButton("addPurchase", tr("Add a purchase"), OptionKind::Owned));
    tools->addWidget(makeAddButton("addQuote", tr("Add a quote"), OptionKind::Leased));

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    grid->setColumnMinimumWidth(0, labelWidth);
    for (int i = 0; i < countOf(shown); ++i) {
        auto* colour = new QWidget;
        colour->setFixedHeight(4);
        setBackground(*colour, optionColor(shown[i]));
        grid->addWidget(colour, 0, i + 1);
        grid->addWidget(new InputControl(m_bench.document, Binding::to({&inputOf<&Option::name>(), shown[i]})), 1,
                        i + 1);
        grid->setColumnStretch(i + 1, 1);
    }
    addResults(*grid);
    grid->addWidget(hairline(Qt::Horizontal), grid->rowCount(), 0, 1, -1);
    addInputs(*grid);

    auto* card = new Card;
    offerCopy(*card, [grid] { return textOf(*grid); });
    auto* inner = new QVBoxLayout(card);
    inner->setContentsMargins(cardPadding);
    inner->addLayout(tools);
    inner->addLayout(grid);
    column.addWidget(card);
    column.addStretch();
}

void QuotesView::addResultRow(QGridLayout& grid, const QString& name, const QString& label, const Reader& read,
                              const std::function<void(int)>& open)
{
    const int row = grid.rowCount();
    grid.addWidget(plainLabel(label, TextRole::Strong, theme().text, Wrap::Yes), row, 0);
    int column = 1;
    for (const int option : columns()) {
        QPushButton* cell = linkButton({});
        cell->setObjectName(name + QString::number(option));
        cell->setFont(fontFor(TextRole::Strong));
        const auto show = [this, cell, read, option] {
            const Evaluation* evaluation = m_bench.results.evaluation();
            const bool known =
                evaluation && !m_bench.results.isEvaluationStale() && option < countOf(evaluation->scenario.options);
            const Result result = known ? read(*evaluation, option) : Result{QStringLiteral("…")};
            cell->setText(withoutMnemonics(result.text));
            cell->setEnabled(!result.text.isEmpty());
            cell->setToolTip(toolTipOf(result.toolTip));
            setLinkColor(*cell, result.warns ? theme().caution : theme().accent);
        };
        show();
        connect(&m_bench.results, &LiveResults::evaluated, cell, show);
        connect(&m_bench.results, &LiveResults::stalenessChanged, cell, show);
        connect(cell, &QPushButton::clicked, this, [open, option] { open(option); });
        grid.addWidget(cell, row, column++, Qt::AlignRight);
    }
}

void QuotesView::addResults(QGridLayout& grid)
{
    const auto explain = [this](Topic::Kind kind, int workload = 0) {
        return [this, kind, workload](int option) {
            emit m_bench.explainRequested({{.kind = kind, .option = option, .workload = workload}});
        };
    };
    const auto monthly = [](const Evaluation& evaluation, int o) {
        return Result{
            Format(evaluation.scenario.currency).wholeMoney(evaluation.options[o].statement.firstMonth.total()),
            tr("The first month there that has no campaign, with staff, data, fees and any overflow.")};
    };
    const auto hourly = [](const Evaluation& evaluation, int o) {
        return Result{Format(evaluation.scenario.currency).exactMoney(evaluation.options[o].costPerUsefulGpuHour),
                      tr("With idle capacity, failures and the move counted too.")};
    };
    const auto present = [](const Evaluation& evaluation, int o) {
        const QString cost = Format(evaluation.scenario.currency).money(evaluation.options[o].expectedCost);
        const bool excluded = !evaluation.options[o].eligible();
        return Result{excluded                         ? tr("Excluded · %1").arg(cost)
                      : o == evaluation.verdict.winner ? tr("Best · %1").arg(cost)
                                                       : cost,
                      exclusionText(evaluation, o), excluded};
    };
    const auto open = [](const Evaluation& evaluation, int o) {
        QStringList traps;
        for (const Trap& trap : trapsOf(evaluation.scenario, o))
            traps << trap.text;
        const int questions = unansweredCount(evaluation.scenario, o);
        return Result{traps.isEmpty() ? tr("%1 to ask").arg(questions)
                                      : tr("%1 to ask, %n warning(s)", nullptr, countOf(traps)).arg(questions),
                      traps.join(u'\n'), !traps.isEmpty()};
    };
    const auto effective = [](const Evaluation& evaluation, int o) {
        const OptionResult& result = evaluation.options[o];
        return Result{
            result.termEnd ? Format(evaluation.scenario.currency).exactMoney(result.effectivePrice) : QString(),
            tr("By the contract alone, with its ramp and steps. Click for each payment, and what leaving would cost.")};
    };
    addResultRow(grid, "effective", tr("Effective price, payments"), effective,
                 [this](int option) { showTerms(option); });
    addResultRow(grid, "monthly", tr("First month, fully loaded"), monthly, explain(Topic::Kind::MonthlyCost));
    addResultRow(grid, "hourly", tr("A useful GPU-hour"), hourly, explain(Topic::Kind::PerUsefulHour));
    const QList<Workload>& workloads = m_bench.document.scenario().workloads;
    for (int w = 0; w < countOf(workloads); ++w) {
        const auto tokens = [w](const Evaluation& evaluation, int o) {
            const std::vector<std::optional<double>>& costs = evaluation.options[o].costPerMillionTokens;
            return Result{w < countOf(costs) && costs[w]
                              ? Format(evaluation.scenario.currency).rounded(costs[w].value_or(0), Unit::Money)
                              : QString()};
        };
        if (workloads[w].tokensPerGpuSecond)
            addResultRow(grid, "tokens",
                         workloads.size() == 1 ? tr("A million tokens")
                                               : tr("A million tokens of %1").arg(workloads[w].displayName()),
                         tokens, explain(Topic::Kind::PerMillionTokens, w));
    }
    addResultRow(grid, "present", costLabel(m_bench.document.scenario()), present, explain(Topic::Kind::ExpectedCost));
    addResultRow(grid, "questions", tr("Questions for the vendor"), open,
                 [this](int option) { emit questionsRequested(option); });
}

void QuotesView::addInputs(QGridLayout& grid)
{
    for (const std::vector<const Input*>& inputs : inputRows()) {
        const Scenario& scenario = m_bench.document.scenario();
        const auto isByPlan = [&](const InputRef& ref) {
            return ref.isDormant(scenario) && ref.input->counts == Counts::WithoutPlan;
        };
        const auto isFor = [&](int option) {
            const InputRef first{inputs.front(), option};
            return first.applies(scenario) || isByPlan(first) || InputRef{inputs.back(), option}.applies(scenario);
        };
        if (inputs.front() == &inputOf<&Option::minFte>() || inputs.front() == &inputOf<&Option::overflow>())
            repeatNames(grid, m_bench.document, columns());
        if (std::ranges::none_of(columns(), isFor) ||
            (inputs.front() == &inputOf<&Option::serves>() && scenario.workloads.size() == 1))
            continue;
        const int row = grid.rowCount();
        QLabel* label = plainLabel(inputs.front()->label(), TextRole::Body);
        label->setToolTip(toolTipOf(inputs.front()->help()));
        QLabel* problem = plainLabel({}, TextRole::Small, theme().bad, Wrap::Yes);
        grid.addWidget(label, row, 0);
        grid.addWidget(problem, row + 1, 1, 1, -1);
        problem->hide();
        QList<InputControl*> controls;
        QList<InputRef> refs;
        int column = 1;
        for (const int option : columns()) {
            const auto input = std::ranges::find_if(inputs, [&](const Input* each) {
                return InputRef{each, option}.applies(m_bench.document.scenario());
            });
            if (inputs.front() == &inputOf<&Option::speed>() && input != inputs.end() &&
                hasSpeedsByWorkload(scenario, option)) {
                grid.addWidget(plainLabel(tr("By workload: see Fleet"), TextRole::Body, theme().muted), row, column,
                               Qt::AlignRight);
            } else if (input != inputs.end()) {
                auto* control = new InputControl(m_bench.document, quoteBinding({*input, option}));
                refs << control->binding().ref();
                controls << control;
                slantEstimate(*control, m_bench.document);
                grid.addWidget(control, row, column);
            } else if (isByPlan({inputs.front(), option})) {
                grid.addWidget(plainLabel(tr("By the migration plan"), TextRole::Body, theme().muted), row, column,
                               Qt::AlignRight);
            } else if (inputs.front() == &inputOf<&Option::quotedPer>() && scenario.options[option].isOwned()) {
                grid.addWidget(plainLabel(tr("Node, bought"), TextRole::Body, theme().muted), row, column,
                               Qt::AlignRight);
            }
            ++column;
        }
        const auto warn = [this, problem, refs](const QString& refusal) {
            const QString message = refusal.isEmpty() ? doubtsAbout(m_bench.document.scenario(), refs) : refusal;
            setTextColor(*problem, refusal.isEmpty() ? theme().caution : theme().bad);
            problem->setText(message);
            problem->setVisible(!message.isEmpty());
        };
        for (const InputControl* control : std::as_const(controls))
            connect(control, &InputControl::problemChanged, problem, warn);
        connect(&m_bench.document, &Document::changed, problem, [warn] { warn({}); });
        // Once it has a parent, or it would show as a window of its own.
        QMetaObject::invokeMethod(
            problem, [warn] { warn({}); }, Qt::QueuedConnection);
    }
}

} // namespace rackoner
