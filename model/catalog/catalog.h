#pragma once

#include "model/catalog/instance_types.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

enum class PresetCategory { Kind, Tier, Gpu, Provider, Region };
std::span<const Choice> choicesOf(PresetCategory);

/// One value that a GPU, provider, region, reliability tier or kind brings to an option. Money is in US dollars.
struct Preset {
    PresetCategory category = PresetCategory::Kind;
    QString name;
    QString key;
    /// As --set takes it.
    QString value;
    Source source;
};

struct PriceRow {
    QString id;
    bool shipped = false;
    QString provider;
    QString gpu;
    /// Empty if it is to be had anywhere.
    QString region;
    OptionKind kind = OptionKind::OnDemand;
    /// 0 for elastic kinds.
    int termMonths = 0;
    /// Of a GPU-hour, of a node that is bought, or of a million output tokens.
    double price = 0;
    QString currency = QStringLiteral("USD");
    ComplianceLevel meets = ComplianceLevel::None;
    QString tier;
    Source source;
    /// An API has these, and no GPU. With no region, it does not say where it runs.
    QString model = {};
    double inputPrice = 0;
    std::optional<double> cachedPrice = {};

    bool isApi() const { return kind == OptionKind::PerToken; }
    /// What it sells.
    const QString& product() const { return isApi() ? model : gpu; }
    Unit priceUnit() const
    {
        return isApi() ? Unit::MoneyPerMillionTokens : kind == OptionKind::Owned ? Unit::Money : Unit::MoneyPerGpuHour;
    }
    bool operator==(const PriceRow&) const = default;
};

/// Made of what a row is, not what it costs, so that it stays the same from one list to the next.
QString identityOf(const PriceRow& row);

struct Catalog {
    /// Rises with each release whose figures differ.
    int edition = 0;
    QList<Preset> presets;
    QList<PriceRow> prices;
    /// The user's own come first.
    QList<InstanceType> instanceTypes = shippedInstanceTypes();

    const PriceRow* find(const QString& id) const;
    /// The distinct values of a text member, in the order in which they first occur.
    QStringList distinct(QString PriceRow::*member) const;
};

/// The catalog that is built into the program.
const Catalog& shippedCatalog();

/// Empty members let every row through.
struct PriceFilter {
    /// Each word must occur in the provider, GPU, model, region or source, in any letter case.
    QString words = {};
    QString gpu = {};
    QString region = {};
    std::optional<OptionKind> kind = {};
    ComplianceLevel atLeast = ComplianceLevel::None;
};

/// Filters quickly enough to follow typing.
class PriceIndex {
public:
    explicit PriceIndex(QList<PriceRow> rows = {});

    const QList<PriceRow>& rows() const { return m_rows; }
    std::vector<int> matching(const PriceFilter& filter) const;

private:
    QList<PriceRow> m_rows;
    QStringList m_folded;
};

/// An enum by its key in a file or a database. Throws Error for a key that this release does not know.
int choiceIndex(const QString& key, std::span<const Choice> choices);

template <typename Enum>
Enum fromKey(const QString& key)
{
    return static_cast<Enum>(choiceIndex(key, choicesOf(Enum{})));
}

} // namespace rackoner
