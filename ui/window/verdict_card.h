#pragma once

#include "model/text/key_figures.h"
#include "ui/document/workbench.h"
#include "ui/widgets/card.h"

namespace rackoner {

class Chip;
class LiveText;
class VerdictNotes;

/// The answer, in one sentence, with what it costs and what would change it. Its height depends only on its width, so
/// that nothing under it moves while someone types.
class VerdictCard : public Card {
    Q_OBJECT

public:
    /// For an audience, the figures go under the headline, and there are fewer words.
    enum class Manner { Working, Presenting };

    VerdictCard(Document& document, LiveResults& results, Manner manner = Manner::Working);

signals:
    void explainRequested(const rackoner::ExplainRequest& request);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct FigureView {
        QWidget* box = nullptr;
        LiveText* value = nullptr;
        LiveText* caption = nullptr;
        LiveText* detail = nullptr;
    };

    QWidget* makeFigures();
    bool isRoomy() const;
    void fitFigures();
    void showEvaluation();
    void showGrade();
    void showFlip();
    void explainFigure(const QObject* box, const QPoint& place);
    void fitWords();

    LiveResults& m_results;
    Manner m_manner;
    Chip* m_grade;
    LiveText* m_winner;
    LiveText* m_headline;
    LiveText* m_plan;
    LiveText* m_reasons;
    LiveText* m_flip;
    VerdictNotes* m_notes;
    QWidget* m_headlineBox;
    QWidget* m_figureBox = nullptr;
    std::array<FigureView, allFigures.size()> m_figures;
};

} // namespace rackoner
