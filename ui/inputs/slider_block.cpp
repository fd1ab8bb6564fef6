#include "ui/inputs/slider_block.h"

#include "model/base/error.h"
#include "model/explain/doubts.h"
#include "model/scenario/inputs/typing.h"
#include "model/text/option_text.h"
#include "model/text/slider_text.h"
#include "ui/inputs/track_slider.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/value_box.h"

#include <QBoxLayout>
#include <QMouseEvent>

namespace rackoner {

SliderBlock::SliderBlock(Document& document, LiveResults& results, Slider slider)
    : m_document(document), m_results(results), m_slider(slider),
      m_label(plainLabel({}, TextRole::Strong, theme().text, Wrap::Yes)),
      m_caption(new LiveText(TextRole::Small, theme().muted, slider == Slider::Spend ? 2 : 1, 5)),
      m_captionLine(new QHBoxLayout)
{
    const Input& input = inputOf(slider);
    m_box = new ValueBox([this, &input](const QString& text) {
        if (input.field.type == ValueType::Choice)
            moveTo(parseBoxChoice(text, input.field.choices).index);
        else
            moveTo(parseBoxNumber(text, input.unit, input.valid, Format(m_document.scenario().currency)));
    });
    m_track = new TrackSlider([this](double value) { return sliderValueText(m_document.scenario(), m_slider, value); });
    m_box->setFixedWidth(112);
    m_box->setObjectName(QLatin1String(input.key) + "Box");
    m_track->setObjectName(QLatin1String(input.key) + "Slider");
    m_caption->setObjectName(QLatin1String(input.key) + "Caption");
    if (slider == Slider::Spend) {
        m_caption->setCursor(Qt::PointingHandCursor);
        makeTabStop(*m_caption, [this](Qt::KeyboardModifiers) { emit captionClicked(); });
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{m_label, m_box, m_track}) {
        widget->setToolTip(toolTipOf(input.help()));
        widget->setAccessibleName(input.label());
    }

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_label, 1);
    heading->addWidget(m_box);
    m_captionLine->addWidget(m_caption, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(m_track);
    column->addLayout(m_captionLine);

    connect(m_box, &ValueBox::problemChanged, this, &SliderBlock::showProblem);
    connect(m_track, &TrackSlider::moved, this, &SliderBlock::dragTo);
    connect(m_track, &TrackSlider::gestureStarted, &document, &Document::beginGesture);
    connect(m_track, &TrackSlider::gestureFinished, &document, &Document::endGesture);
    connect(&document, &Document::gestureEnded, m_caption, &LiveText::relax);
    connect(&document, &Document::changed, this, &SliderBlock::showScenario);
    connect(&results, &LiveResults::evaluated, this, &SliderBlock::showCaption);
    connect(&results, &LiveResults::tracksArrived, this, &SliderBlock::showTrack);
    connect(&results, &LiveResults::stalenessChanged, this, [this] {
        m_track->setStale(m_results.areTracksStale());
        showCaption();
    });
    showScenario();
    showCaption();
    if (results.tracks())
        showTrack();
}

void SliderBlock::addBesideCaption(QWidget* widget)
{
    m_captionLine->addWidget(widget);
}

void SliderBlock::mousePressEvent(QMouseEvent* event)
{
    if (m_slider == Slider::Spend && childAt(event->position().toPoint()) == m_caption)
        emit captionClicked();
}

void SliderBlock::moveTo(double value)
{
    m_document.edit(inputOf(m_slider).label(),
                    [&](Scenario& scenario) { moveSlider(scenario, m_slider, value, m_document.steering()); });
}

void SliderBlock::dragTo(double value)
{
    try {
        moveTo(value);
    } catch (const Error& error) {
        showProblem(error.message());
    }
}

void SliderBlock::showProblem(const QString& message)
{
    m_problem = message;
    showCaption();
}

void SliderBlock::showScenario()
{
    const Scenario& scenario = m_document.scenario();
    const double value = sliderValue(scenario, m_slider, m_document.steering().workload);
    const QString text = sliderValueText(scenario, m_slider, value);
    m_label->setText(sliderLabel(scenario, m_slider));
    m_box->showValue(text);
    m_track->setScale(m_document.scales()[m_slider]);
    m_track->setReading(value);
    m_track->setEnabled(canMove(scenario, m_slider));

    m_problem = m_box->problem();
    const InputRef stored{m_slider == Slider::Spend ? &inputOf<&Workload::averageGpus>() : &inputOf(m_slider),
                          m_document.steering().workload};
    m_box->setToolTip(toolTipOf(inputOf(m_slider).help() + u'\n' + sourceText(stored.source(scenario))));
}

void SliderBlock::showCaption()
{
    const Evaluation* evaluation = m_results.evaluation();
    m_caption->setColor(!m_problem.isEmpty()            ? theme().bad
                        : m_results.isEvaluationStale() ? theme().faint
                                                        : theme().muted);
    m_caption->setText(m_problem.isEmpty() && evaluation ? sliderCaption(*evaluation, m_slider) : m_problem);
    if (!m_document.isInGesture())
        m_caption->relax();
}

void SliderBlock::showTrack()
{
    const Dated<Tracks>& tracks = *m_results.tracks();
    QStringList names;
    for (int row = 0; row <= tracks.scenario.bestMixRow(); ++row)
        names << planName(tracks.scenario, row);
    m_track->setSegments(tracks.result.segments[m_slider], names);
}

} // namespace rackoner
