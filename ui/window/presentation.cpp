#include "ui/window/presentation.h"

#include "model/base/text.h"
#include "model/scenario/edits/pins.h"
#include "model/text/comparison.h"
#include "ui/charts/cash_chart.h"
#include "ui/inputs/slider_block.h"
#include "ui/inputs/workload_chooser.h"
#include "ui/pages/decide/chart_card.h"
#include "ui/widgets/labels.h"
#include "ui/window/verdict_card.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QGraphicsProxyWidget>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace rackoner {

Presentation::Presentation(const Workbench& from, QWidget* parent)
    : QGraphicsView(parent), m_bench(from.document.scenario()), m_slides(from.document.scenario().pins),
      m_stage(new QWidget), m_heading(new LiveText(TextRole::Headline, theme().text)),
      m_caption(new LiveText(TextRole::Body, theme().muted))
{
    setWindowFlag(Qt::Window);
    setWindowModality(Qt::WindowModal);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Present"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::Antialiasing);
    setBackgroundBrush(theme().page);

    const Scenario& scenario = from.document.scenario();
    if (!currentPin(scenario))
        m_slides.prepend({scenario.title.isEmpty() ? tr("Now") : scenario.title, stateOf(scenario)});
    m_bench.document.setSteering(from.document.steering());
    m_bench.ghost.show(from.ghost.name());

    m_bench.switchTo(m_slides.front());

    build();
    setScene(new QGraphicsScene(this));
    scene()->addWidget(m_stage);
    connect(&m_bench.document, &Document::changed, this, &Presentation::showHeading);
    showHeading();
}

Presentation::~Presentation()
{
    // The stage refers to the workbench, which as a member would otherwise go first.
    delete scene();
}

void Presentation::build()
{
    setBackground(*m_stage, theme().page);
    m_heading->setObjectName("slideHeading");
    m_caption->setObjectName("slideCaption");
    QPushButton* leave = linkButton(tr("Leave (Esc)"));
    connect(leave, &QPushButton::clicked, this, &QWidget::close, Qt::QueuedConnection);
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    if (m_slides.size() > 1)
        top->addWidget(plainLabel(tr("← → for the other what-ifs"), TextRole::Small, theme().muted));
    top->addWidget(leave);

    auto* sliders = new Card;
    sliders->setFixedWidth(320);
    auto* blocks = new QVBoxLayout(sliders);
    blocks->setContentsMargins(cardPadding);
    blocks->addWidget(new WorkloadChooser(m_bench.document, sliders));
    for (const Slider slider : allSliders) {
        blocks->addStretch();
        blocks->addWidget(new SliderBlock(m_bench.document, m_bench.results, slider));
    }
    blocks->addStretch();

    auto* answer = new QVBoxLayout;
    answer->addWidget(new VerdictCard(m_bench.document, m_bench.results, VerdictCard::Manner::Presenting));
    auto* chart = new ChartCard(m_bench, ChartKind::CashSaved, "presentedChart");
    if (m_slides.size() > 1)
        chart->preferSavingAxis(commonSavingAxis(m_slides));
    answer->addWidget(chart, 1);
    auto* body = new QHBoxLayout;
    body->addWidget(sliders);
    body->addLayout(answer, 1);

    auto* column = new QVBoxLayout(m_stage);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(16, 10, 16, 14);
    column->setSpacing(4);
    body->setSpacing(10);
    column->addLayout(top);
    column->addWidget(m_caption);
    column->addLayout(body, 1);
}

void Presentation::resizeEvent(QResizeEvent*)
{
    const double scale = std::min(width() / 1100.0, height() / 618.0);
    const QSize room = (QSizeF(size()) / scale).toSize();
    m_stage->setFixedSize(room);
    setSceneRect(QRect({}, room));
    setTransform(QTransform::fromScale(scale, scale));
}

void Presentation::keyPressEvent(QKeyEvent* event)
{
    // Clickers send Page Up and Page Down. The other keys belong to a box while something is being typed in it.
    const auto* box = qobject_cast<QLineEdit*>(m_stage->focusWidget());
    const bool typing = box && box->isModified();
    const int key = event->key();
    if (key == Qt::Key_PageDown || (!typing && (key == Qt::Key_Right || key == Qt::Key_Space)))
        stepBy(1);
    else if (key == Qt::Key_PageUp || (!typing && key == Qt::Key_Left))
        stepBy(-1);
    else if (key == Qt::Key_Escape && !typing &&
             std::ranges::none_of(m_stage->findChildren<QAbstractItemView*>(), &QWidget::isVisible))
        close();
    else
        QGraphicsView::keyPressEvent(event);
}

void Presentation::closeEvent(QCloseEvent*)
{
    if (!haveSameInputs(*m_slides[m_slide].state, m_bench.document.scenario()))
        emit leftAt(m_bench.document.scenario());
}

void Presentation::stepBy(int slides)
{
    m_slide = std::clamp(m_slide + slides, 0, countOf(m_slides) - 1);
    m_bench.switchTo(m_slides[m_slide]);
    showHeading();
}

void Presentation::showHeading()
{
    const Pin& slide = m_slides[m_slide];
    const QString name = haveSameInputs(*slide.state, m_bench.document.scenario())
                             ? oneLine(slide.name)
                             : tr("%1, changed").arg(oneLine(slide.name));
    m_heading->setText(m_slides.size() > 1 ? tr("%1 of %2 · %3").arg(m_slide + 1).arg(m_slides.size()).arg(name)
                                           : name);
    // A suggested name already says it.
    const QString caption = pinCaption(m_slides, m_slide);
    m_caption->setText(caption == slide.name ? QString() : caption);
}

} // namespace rackoner
