#pragma once

#include "model/base/format.h"
#include "model/start/starter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace rackoner {

class PatternPicker;

/// The questions of the guided start.
class StartForm : public QWidget {
    Q_OBJECT

public:
    explicit StartForm(Catalog catalog);

    /// Throws Error for an answer that cannot be used.
    Scenario scenario();
    void focusAmount();

signals:
    void edited();

private:
    void layOut();
    void offerGpus();
    void convertAmount();
    void followCurrency();
    bool owns() const;
    bool usesApi() const;
    Format format() const;
    double numberIn(const QLineEdit& box, const Input& input) const;
    /// Nothing for a box that is empty, or as it was at first.
    std::optional<double> answerIn(const QLineEdit& box, const Input& input) const;
    std::optional<int> monthsIn(const QLineEdit& box) const;
    OwnedFleet fleet() const;
    void addRenting(StartAnswers& answers) const;

    Catalog m_catalog;
    QFormLayout* m_rows;
    QComboBox* m_provider;
    QComboBox* m_gpu;
    QComboBox* m_successor;
    /// An on-demand or API row for each item of those two lists.
    QList<PriceRow> m_offers;
    QComboBox* m_currency = nullptr;
    QLineEdit* m_exchangeRate = nullptr;
    QComboBox* m_size;
    QLineEdit* m_amount;
    QLineEdit* m_price = nullptr;
    QLineEdit* m_committed = nullptr;
    QLineEdit* m_monthsLeft = nullptr;
    QLineEdit* m_credits = nullptr;
    QLineEdit* m_creditMonths = nullptr;
    QLineEdit* m_outputShare = nullptr;
    QLineEdit* m_cachedShare = nullptr;
    QLineEdit* m_throughput = nullptr;
    QLineEdit* m_growth = nullptr;
    QComboBox* m_sureness = nullptr;
    QLineEdit* m_fleet;
    QLineEdit* m_age;
    QLineEdit* m_utilization;
    PatternPicker* m_pattern;
    std::optional<double> m_burstiness;
    QComboBox* m_kind;
    /// What it goes back to when an API is no longer chosen.
    int m_kindWithoutApi = 0;
    QComboBox* m_compliance;
    QComboBox* m_team;
    QCheckBox* m_facility;
    QLineEdit* m_engineers;
    /// The last that the answers gave.
    std::optional<Scenario> m_scenario;
};

} // namespace rackoner
