#pragma once

#include "model/import/adoption/offers.h"

#include <QMap>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace rackoner {

/// Where the measured demand goes, what else is taken with it, and the answers to what the files do not say.
class AdoptionForm : public QWidget {
    Q_OBJECT

public:
    AdoptionForm(const Scenario& scenario, int workload);

    /// A tick that the user has not touched follows its offer.
    void showOffers(const QList<importing::Offer>& offers);
    importing::Adoption adoption() const;
    /// Shows the control for a question, if it has one, from then on.
    void ask(importing::Setting setting);
    /// They were for other files.
    void forgetAnswers();

signals:
    void edited();

private:
    struct Answer {
        QWidget* line = nullptr;
        QWidget* control = nullptr;
    };

    void addPlaces(const Scenario& scenario);
    void addAnswer(importing::Setting setting, const char* name, const QString& label, QWidget* control);
    template <typename Enum>
    QComboBox* listOf(const QList<Enum>& choices, std::optional<Enum> importing::Adoption::*member);
    QComboBox* monthList(QDate first);
    QWidget* priceBox();

    /// Without its extras.
    importing::Adoption m_adoption;
    QComboBox* m_place;
    QMap<importing::Setting, Answer> m_answers;
    std::array<QCheckBox*, importing::allExtras.size()> m_ticks{};
    std::array<QLabel*, importing::allExtras.size()> m_notes{};
    std::array<bool, importing::allExtras.size()> m_touched{};
};

} // namespace rackoner
