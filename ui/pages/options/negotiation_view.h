#pragma once

#include "model/analysis/negotiation/negotiation.h"
#include "ui/pages/option_view.h"

class QLabel;

namespace rackoner {

class CurvePlot;

/// One quote's walk-away price, what its terms are worth, and a counter-offer.
class NegotiationView : public OptionView {
    Q_OBJECT

public:
    NegotiationView(Workbench& bench, OptionChooser& chooser);

protected:
    JobRunner::Job jobAbout(const Subject& subject) override;

private:
    void showNegotiation(const Negotiation& negotiation);
    void offerTries(const Negotiation& negotiation);

    QLabel* m_plans;
    QPushButton* m_explain;
    QPushButton* m_try;
    Table* m_levers;
    QLabel* m_leverKey;
    CurvePlot* m_plot;
    QWidget* m_plotCard = nullptr;
    QLabel* m_counter;
    QPushButton* m_copy;
};

} // namespace rackoner
