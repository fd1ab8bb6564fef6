#include "ui/window/verdict_card.h"

#include "model/text/matrix_text.h"
#include "model/text/option_text.h"
#include "model/text/slider_text.h"
#include "model/text/verdict_text.h"
#include "ui/style/text_painting.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"
#include "ui/window/verdict_notes_view.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPushButton>

namespace rackoner {

VerdictCard::VerdictCard(Document& document, LiveResults& results, Manner manner)
    : m_results(results), m_manner(manner), m_grade(new Chip),
      m_winner(new LiveText(TextRole::SmallStrong, theme().muted)),
      m_headline(new LiveText(TextRole::Headline, theme().text, 1, 3)),
      m_plan(new LiveText(TextRole::Body, theme().text, 1, 3)),
      m_reasons(new LiveText(TextRole::Body, theme().muted, 1, 3)), m_flip(new LiveText(TextRole::Body, theme().text)),
      m_notes(new VerdictNotes(document, results, this)), m_headlineBox(new QWidget)
{
    m_grade->setObjectName("grade");
    m_grade->installEventFilter(this);
    makeTabStop(*m_grade, [](Qt::KeyboardModifiers) { showFocusedToolTip(); });
    m_headline->setObjectName("headline");
    m_reasons->setObjectName("reasons");
    m_reasons->setSentencesOptional();
    m_plan->setObjectName("plan");
    m_flip->setObjectName("flip");

    auto* eyebrow = new QHBoxLayout;
    eyebrow->setSpacing(8);
    eyebrow->addWidget(m_grade);
    eyebrow->addWidget(m_winner, 1);
    auto* centred = new QVBoxLayout(m_headlineBox);
    centred->setContentsMargins({});
    centred->addWidget(m_headline, 0, Qt::AlignVCenter);
    auto* answer = new QVBoxLayout;
    answer->setSpacing(2);
    answer->addLayout(eyebrow);
    answer->addWidget(m_headlineBox);

    const bool presents = manner == Manner::Presenting;
    auto* top = new QBoxLayout(presents ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    top->setSpacing(presents ? 0 : 16);
    top->addLayout(answer, 1);
    top->addWidget(makeFigures());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding + QMargins(8, 0, -6, presents ? 0 : -4));
    column->setSpacing(0);
    column->addLayout(top);
    column->addSpacing(presents ? 8 : 2);
    column->addWidget(m_plan);
    column->addWidget(m_reasons);
    auto* last = new QHBoxLayout;
    last->addWidget(m_flip, 1);
    column->addLayout(last);
    if (presents)
        m_flip->hide();
    QHBoxLayout* withNotes = presents ? eyebrow : last;
    withNotes->addWidget(m_notes->toggle());
    withNotes->addStrut(m_notes->toggle()->sizeHint().height());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&results, &LiveResults::evaluated, this, &VerdictCard::showEvaluation);
    connect(&results, &LiveResults::secondLookArrived, this, [this] {
        if (m_results.evaluation())
            showEvaluation();
    });
    connect(&results, &LiveResults::tracksArrived, this, &VerdictCard::showFlip);
    connect(&results, &LiveResults::stalenessChanged, this, [this] {
        showGrade();
        showFlip();
    });

    if (results.evaluation()) {
        showEvaluation();
        showFlip();
    }
}

QWidget* VerdictCard::makeFigures()
{
    m_figureBox = new QWidget;
    auto* row = new QHBoxLayout(m_figureBox);
    row->setContentsMargins({});
    row->setSpacing(7);
    for (const Figure figure : allFigures) {
        FigureView& view = m_figures[static_cast<size_t>(figure)];
        view = {new QWidget, new LiveText(TextRole::Headline, theme().text),
                new LiveText(TextRole::Small, theme().text, 1, 2), new LiveText(TextRole::Small, theme().muted, 1, 2)};
        view.value->setObjectName(QStringLiteral("figure%1").arg(static_cast<int>(figure)));
        view.detail->setObjectName(view.value->objectName() + "Detail");
        view.box->setCursor(Qt::PointingHandCursor);
        view.box->installEventFilter(this);
        makeTabStop(*view.box, [this, &view](Qt::KeyboardModifiers keys) {
            explainFigure(view.box, keys.testFlag(Qt::ShiftModifier) ? view.detail->pos() : QPoint());
        });
        auto* column = new QVBoxLayout(view.box);
        column->setContentsMargins(5, 0, 0, 0);
        column->setSpacing(0);
        column->addSpacing(6);
        for (LiveText* text : {view.value, view.caption, view.detail})
            column->addWidget(text);
        column->addStretch();
        row->addWidget(hairline(Qt::Vertical));
        row->addWidget(view.box);
    }
    row->addStretch();
    return m_figureBox;
}

bool VerdictCard::isRoomy() const
{
    return width() >= 1450;
}

/// All in one size, which is the largest that leaves none cut short.
void VerdictCard::fitFigures()
{
    const auto fits = [this](TextRole role) {
        return std::ranges::all_of(m_figures, [role](const FigureView& view) {
            return textWidth(role, view.value->text()) <=
                   view.box->maximumWidth() - view.box->layout()->contentsMargins().left();
        });
    };
    const TextRole role = isRoomy() && fits(TextRole::Display) ? TextRole::Display
                          : fits(TextRole::Headline)           ? TextRole::Headline
                                                               : TextRole::Heading;
    for (const FigureView& view : m_figures)
        view.value->setRole(role);
}

void VerdictCard::resizeEvent(QResizeEvent*)
{
    const bool roomy = isRoomy();
    const bool presents = m_manner == Manner::Presenting;
    const TextRole small = roomy || presents ? TextRole::Body : TextRole::Small;
    m_headlineBox->setFixedHeight(presents ? 2 * LiveText::lineHeightOf(TextRole::Title)
                                  : roomy  ? 2 * LiveText::lineHeightOf(TextRole::Display)
                                           : 3 * LiveText::lineHeightOf(TextRole::Heading));
    m_figureBox->setFixedHeight(6 + LiveText::lineHeightOf(roomy ? TextRole::Display : TextRole::Headline) +
                                (presents ? 2 : 3) * LiveText::lineHeightOf(small));
    for (const Figure figure : allFigures) {
        const FigureView& view = m_figures[static_cast<size_t>(figure)];
        view.box->setFixedWidth(presents ? (width() - 90) / 4
                                         : (figure == Figure::Payback ? 118 : 134) + (roomy ? 18 : 0));
        view.caption->setRole(small);
        view.detail->setRole(small);
    }
    layout()->activate();
    fitFigures();
    fitWords();
}

/// The headline in the largest type that its box holds, and the plan before the reasons.
void VerdictCard::fitWords()
{
    const auto linesOf = [this](TextRole role) {
        return m_headlineBox->maximumHeight() / LiveText::lineHeightOf(role);
    };
    TextRole chosen = TextRole::Heading;
    for (const TextRole role : {TextRole::Title, TextRole::Headline, TextRole::Display}) {
        if (m_headline->linesIn(role) > linesOf(role) || (role == TextRole::Display && !isRoomy()))
            break;
        chosen = role;
    }
    m_headline->setRole(chosen);
    m_headline->setLines(std::clamp(m_headline->linesIn(chosen), 1, linesOf(chosen)));

    const int lines = m_manner == Manner::Presenting || isRoomy() ? 2 : 3;
    const int ofPlan = std::min(m_plan->linesIn(TextRole::Body), lines - 1);
    m_plan->setLines(ofPlan);
    m_reasons->setLines(lines - ofPlan);
    for (const FigureView& view : m_figures) {
        const TextRole small = isRoomy() || m_manner == Manner::Presenting ? TextRole::Body : TextRole::Small;
        const int ofCaption = m_manner == Manner::Presenting ? 1 : std::clamp(view.caption->linesIn(small), 1, 2);
        view.caption->setLines(ofCaption);
        view.detail->setLines(m_manner == Manner::Presenting ? 1 : 3 - ofCaption);
    }
}

void VerdictCard::showEvaluation()
{
    const Evaluation& evaluation = *m_results.evaluation();
    const std::optional<int> winner = evaluation.verdict.winner;
    setStripe(winner ? optionColor(*winner) : theme().bad);
    m_winner->setText(winner ? tr("Verdict: %1").arg(optionLabel(evaluation.scenario, *winner)) : tr("Verdict"));
    m_headline->setText(verdictHeadline(evaluation));
    const QStringList reasons =
        winner ? gradeReasons(evaluation) << reconciliationSentence(evaluation) : verdictNotes(evaluation);
    m_plan->setText(verdictPlan(evaluation).join(u' '));
    m_reasons->setText(m_manner == Manner::Presenting ? reasons.value(0) : reasons.join(u' '));
    for (const Figure figure : allFigures) {
        const FigureView& view = m_figures[static_cast<size_t>(figure)];
        const KeyFigure shown = keyFigure(evaluation, figure);
        view.value->setText(shown.value);
        view.caption->setText(shown.caption);
        view.detail->setText(shown.detail);
        view.box->setToolTip(toolTipOf(shown.explanation));
        view.box->setAccessibleName(QStringList{shown.value, shown.caption, shown.detail}.join(u'\n'));
    }
    fitFigures();
    fitWords();
    showGrade();
}

void VerdictCard::showGrade()
{
    const bool stale = m_results.isEvaluationStale();
    const Evaluation* evaluation = m_results.evaluation();
    const std::optional<Grade> grade = evaluation ? evaluation->verdict.grade : std::nullopt;
    if (stale)
        m_grade->set(tr("Updating…"), theme().caution, theme().cautionWash);
    else if (!grade)
        m_grade->set(tr("Nothing eligible"), theme().bad, theme().badWash);
    else if (!evaluation->verdict.runnerUp)
        m_grade->set(tr("No rival"), theme().accent, theme().accentWash);
    else if (grade == Grade::Robust)
        m_grade->set(labelOf(choiceOf(*grade)), theme().good, theme().goodWash);
    else if (grade == Grade::Sensitive)
        m_grade->set(labelOf(choiceOf(*grade)), theme().caution, theme().cautionWash);
    else
        m_grade->set(labelOf(choiceOf(*grade)), theme().accent, theme().accentWash);
    for (QWidget* part : std::initializer_list<QWidget*>{m_winner, m_headline, m_plan, m_reasons, m_figureBox})
        setVeiled(*part, stale);
}

void VerdictCard::showFlip()
{
    const Dated<Tracks>* tracks = m_results.tracks();
    const bool known = tracks && !m_results.areTracksStale() && tracks->result.complete;
    m_flip->setColor(known ? theme().text : theme().muted);
    m_flip->setText(known ? flipSentence(tracks->scenario, tracks->result.nearestFlip)
                          : tr("Looking for the nearest change…"));
}

void VerdictCard::explainFigure(const QObject* box, const QPoint& place)
{
    const Evaluation* evaluation = m_results.evaluation();
    const auto view = std::ranges::find(m_figures, box, &FigureView::box);
    if (view == m_figures.end() || !evaluation || !evaluation->verdict.winner)
        return;
    const Figure figure = allFigures[view - m_figures.begin()];
    const int winner = *evaluation->verdict.winner;
    emit explainRequested({place.y() >= view->detail->y() ? detailTopic(figure, evaluation->scenario, winner)
                                                          : valueTopic(figure, winner)});
}

bool VerdictCard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
        explainFigure(watched, static_cast<QMouseEvent*>(event)->position().toPoint());
    // Written only when asked for, since it is long and a drag would write it at each step.
    const Evaluation* evaluation = m_results.evaluation();
    if (watched == m_grade && event->type() == QEvent::ToolTip) {
        const std::optional<Grade> grade = evaluation ? evaluation->verdict.grade : std::nullopt;
        m_grade->setToolTip(
            grade ? toolTipOf((QStringList{gradeMeaning(*grade), {}} + stressLines(*evaluation)).join(u'\n'))
                  : QString());
    }
    return false;
}

} // namespace rackoner
