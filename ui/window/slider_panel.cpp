#include "ui/window/slider_panel.h"

#include "model/base/text.h"
#include "model/scenario/edits/sureness.h"
#include "model/scenario/regulations.h"
#include "ui/inputs/input_row.h"
#include "ui/inputs/pattern_picker.h"
#include "ui/inputs/slider_block.h"
#include "ui/inputs/workload_chooser.h"
#include "ui/style/glyphs.h"
#include "ui/widgets/card.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/value_box.h"
#include "ui/window/pin_list.h"

#include <QComboBox>
#include <QMenu>
#include <QSlider>

namespace rackoner {

SliderPanel::SliderPanel(Workbench& bench)
    : ScrollPage("rail"), m_bench(bench), m_document(bench.document), m_results(bench.results)
{
    setFixedWidth(318);
}

void SliderPanel::build(QWidget& content)
{
    m_patterns = new PatternPicker;
    auto* column = new QVBoxLayout(&content);
    column->setContentsMargins(18, 14, 6, 12);
    column->setSpacing(2);
    const auto addSlider = [&](Slider slider) {
        auto* block = new SliderBlock(m_document, m_results, slider);
        column->addWidget(block);
        return block;
    };
    constexpr int gap = 12;

    column->addWidget(new WorkloadChooser(m_document, &content));
    addSlider(Slider::Utilization)->addBesideCaption(makePadlock());
    column->addSpacing(gap);
    addSlider(Slider::RunLength);
    column->addWidget(
        new Fold("runFold", tr("Checkpoints and interruptions"), [this](QVBoxLayout& rows) { addRunInputs(rows); }));
    column->addSpacing(gap - 4);
    connect(addSlider(Slider::Spend), &SliderBlock::captionClicked, this, [this] {
        emit m_bench.explainRequested({{Topic::Kind::MonthlyCost, m_document.scenario().todayRow()}});
    });
    column->addSpacing(gap);
    addSlider(Slider::Compliance)->addBesideCaption(makeRegulationMenu());
    column->addSpacing(4);
    column->addWidget(
        plainLabel(tr("Each track shows which option wins there."), TextRole::Small, theme().muted, Wrap::Yes));
    column->addSpacing(4);
    column->addWidget(hairline(Qt::Horizontal));
    column->addSpacing(4);
    column->addLayout(makePinHeading());
    column->addWidget(new PinList(m_bench, maximumWidth() - 36));
    column->addSpacing(4);
    column->addWidget(hairline(Qt::Horizontal));
    column->addSpacing(gap - 4);

    const Input& burstiness = inputOf<&Workload::burstiness>();
    QLabel* patternLabel = plainLabel(burstiness.label(), TextRole::Strong);
    patternLabel->setToolTip(toolTipOf(burstiness.help()));
    QPushButton* measure = linkButton(tr("Measure it…"));
    measure->setObjectName("measure");
    measure->setToolTip(toolTipOf(tr("From a scheduler’s log, a cloud bill or a monitoring export (Ctrl+I).")));
    connect(measure, &QPushButton::clicked, &m_bench, &Workbench::importRequested);
    column->addWidget(rowOf({{patternLabel, 1}, {measure, 0}}));
    column->addSpacing(4);
    column->addWidget(m_patterns);
    column->addWidget(makeMeasuredButton(), 0, Qt::AlignLeft);
    connect(m_patterns, &PatternPicker::picked, this, [this, &burstiness](double value) {
        m_document.edit(burstiness.label(), [&](Scenario& scenario) {
            scenario.workloads[m_document.steering().workload].burstiness = value;
        });
    });
    column->addSpacing(gap - 6);
    column->addWidget(
        new Fold("moreFold", tr("More assumptions"), [this](QVBoxLayout& rows) { addOtherInputs(rows); }));

    column->addStretch();
    content.findChild<QSlider*>()->setFocus();

    connect(&m_document, &Document::changed, this, &SliderPanel::refresh);
    refresh();
}

QPushButton* SliderPanel::makeMeasuredButton()
{
    m_useMeasured = linkButton(tr("Use the measured curve again"));
    m_useMeasured->setObjectName("useMeasured");
    connect(m_useMeasured, &QPushButton::clicked, this, [this] {
        const Steering steering = m_document.steering();
        m_bench.tryEdit(
            m_useMeasured->text(),
            [&](Scenario& scenario) { useMeasuredCurve(scenario, steering.workload, steering.hold); },
            Document::Marking::None);
    });
    return m_useMeasured;
}

QPushButton* SliderPanel::makePadlock()
{
    m_padlock = linkButton({});
    m_padlock->setObjectName("padlock");
    m_padlock->setCheckable(true);
    m_padlock->setIcon(iconOf(Glyph::Padlock, theme().accent));
    m_padlock->setToolTip(toolTipOf(tr(
        "What stays the same when you change utilization or the price paid. At the same spend, a lower utilization means a higher peak. At the same peak, it means less spend. Click to switch.")));
    connect(m_padlock, &QPushButton::clicked, this, [this](bool peak) {
        m_document.setSteering({m_document.steering().workload, peak ? Hold::Peak : Hold::Spend});
    });
    return m_padlock;
}

QPushButton* SliderPanel::makeRegulationMenu()
{
    QPushButton* button = linkButton(tr("Presets"));
    button->setObjectName("regulations");
    button->setToolTip(toolTipOf(tr("Set compliance from a regulation.")));
    auto* menu = new QMenu(button);
    for (const Regulation& regulation : regulations()) {
        menu->addAction(regulation.name + u'\t' + labelOf(choiceOf(regulation.suggests)), this,
                        [this, level = regulation.suggests] {
                            m_document.edit(inputOf(Slider::Compliance).label(),
                                            [&](Scenario& scenario) { scenario.requirements.compliance = level; });
                        });
    }
    menu->addSeparator();
    menu->addAction(tr("Suggestions only: your counsel has the last word"))->setEnabled(false);
    button->setMenu(menu);
    return button;
}

QLayout* SliderPanel::makePinHeading()
{
    auto* pin = new QPushButton(tr("Pin what-if"));
    pin->setObjectName("pinButton");
    pin->setToolTip(
        toolTipOf(tr("Keep the inputs as they are now under a name, to come back to and to compare (Ctrl+D).")));
    connect(pin, &QPushButton::clicked, this, [this] {
        if (ValueBox::commitAll(*window()))
            m_bench.pinNow();
    });
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(tr("What-ifs"), TextRole::Strong), 1);
    heading->addWidget(pin);
    return heading;
}

void SliderPanel::addRunInputs(QVBoxLayout& rows)
{
    const auto selected = [this] { return m_document.steering().workload; };
    // A typed interval would change nothing while the best one is in use.
    const auto setInterval = [selected](Scenario& scenario, const Value& value) {
        scenario.workloads[selected()].checkpointHours = std::get<double>(value);
        scenario.workloads[selected()].optimizeCheckpoints = false;
    };
    rows.addWidget(new InputRow(m_document, {&inputOf<&Workload::checkpointHours>(), selected, setInterval}));
    rows.addWidget(new InputRow(m_document, {&inputOf<&Workload::optimizeCheckpoints>(), selected}));
    rows.addWidget(new InputRow(m_document, {&inputOf<&Workload::preemptible>(), selected}));
}

void SliderPanel::addOtherInputs(QVBoxLayout& rows)
{
    const auto selected = [this] { return m_document.steering().workload; };
    rows.addWidget(new InputRow(
        m_document,
        {&inputOf<&Option::pricePerGpuHour>(),
         [this, selected] { return pricedOption(m_document.scenario(), selected()); },
         [this, selected](Scenario& scenario, const Value& value) {
             setPricePaid(scenario,
                          std::get<double>(value) *
                              (1 - scenario.options.at(pricedOption(scenario, selected())).discount),
                          m_document.steering());
         },
         tr("Price paid"),
         tr("What a GPU-hour costs today, or on demand if you own your GPUs, after any discount. At the same spend, a new price means a new number of GPUs."),
         [selected](const Scenario& scenario) {
             return 1 - scenario.options[pricedOption(scenario, selected())].discount;
         }}));
    rows.addWidget(new InputRow(m_document, {&inputOf<&Workload::waitingShare>(), selected}));
    rows.addWidget(new InputRow(m_document, {&inputOf<&Workload::growth>(), selected}));
    addSureness(rows);
    rows.addWidget(new InputRow(m_document, {&inputOf<&Finance::priceTrend>()}));
    rows.addWidget(new InputRow(m_document, {&inputOf<&Finance::horizonMonths>()}));
    rows.addWidget(new InputRow(m_document, {&inputOf<&Finance::workEnds>()}));
    rows.addWidget(new InputRow(m_document, {&inputOf<&Team::maturity>()}));
    rows.addWidget(new InputRow(m_document, {&inputOf<&Requirements::maxFte>()}));
    rows.addWidget(new InputRow(m_document, {&inputOf<&Team::hasFacility>()}));
}

void SliderPanel::addSureness(QVBoxLayout& rows)
{
    const Input& input = inputOf<&Finance::demandUncertainty>();
    QComboBox* list = makeList("sureness", {});
    list->setAccessibleName(tr("How sure is the forecast?"));
    list->setToolTip(toolTipOf(input.help()));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto follow = [this, list] {
        const double value = m_document.scenario().finance.demandUncertainty;
        const auto index = static_cast<int>(std::ranges::find(uncertainties, value) - uncertainties.begin());
        QStringList items = labelsOf(choicesOf(Sureness{}));
        if (index == items.size())
            items << tr("±%1 in a year").arg(Format({}).typed(value, Unit::Share));
        setItems(*list, items);
        list->setCurrentIndex(index);
    };
    follow();
    connect(&m_document, &Document::changed, list, follow);
    connect(list, &QComboBox::activated, this, [this, &input](int index) {
        if (index < countOf(uncertainties))
            m_document.enter(input.label(), {&input}, uncertainties[index]);
    });
    rows.addWidget(plainLabel(list->accessibleName(), TextRole::Body));
    rows.addWidget(list);
}

void SliderPanel::refresh()
{
    const Scenario& scenario = m_document.scenario();
    const Steering& steering = m_document.steering();
    m_padlock->setChecked(steering.hold == Hold::Peak);
    m_padlock->setText(steering.hold == Hold::Peak ? tr("Same peak") : tr("Same spend"));
    const Workload& workload = scenario.workloads[steering.workload];
    const bool isMeasured = workload.usesMeasuredCurve();
    m_patterns->showPattern(workload.utilization, workload.burstiness,
                            isMeasured ? tr("The measured curve is in use. %1").arg(oneLine(workload.measured.about))
                                       : QString());
    m_useMeasured->setVisible(!isMeasured && !workload.measured.isEmpty());
}

} // namespace rackoner
