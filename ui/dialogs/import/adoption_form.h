#pragma once

#include "model/import/measure/adoption.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace rackoner {

/// Where the measured demand goes, and what else is taken with it.
class AdoptionForm : public QWidget {
    Q_OBJECT

public:
    AdoptionForm(const Scenario& scenario, int workload);

    /// A tick that the user has not touched follows its offer.
    void showOffers(const QList<importing::Offer>& offers);
    importing::Adoption adoption() const;

signals:
    void edited();

private:
    int m_workload;
    int m_workloadCount;
    QComboBox* m_place;
    std::array<QCheckBox*, importing::allExtras.size()> m_ticks{};
    std::array<QLabel*, importing::allExtras.size()> m_notes{};
    std::array<bool, importing::allExtras.size()> m_touched{};
};

} // namespace rackoner
