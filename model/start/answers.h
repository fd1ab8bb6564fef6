#pragma once

#include "model/base/format.h"
#include "model/catalog/catalog.h"
#include "model/scenario/inputs/input.h"

#include <functional>

namespace rackoner {

/// Hardware that is owned today.
struct OwnedFleet {
    /// The catalog's row for buying it.
    PriceRow row;
    double gpus = 64;
    int ageMonths = 48;
    /// The on-demand row of the GPU that would replace it.
    PriceRow successor = {};

    /// Throws Error unless it is a number of months that hardware can have.
    static int ageIn(const QString& text, const Format& format);
    /// What an owner is taken to have.
    static Team usualTeam();
};

/// A savings plan or a reservation at today's provider.
struct RunningCommitment {
    double gpus = 0;
    std::optional<int> monthsLeft = {};
};

/// Tokens that are bought from an API today.
struct ApiUse {
    /// The catalog's row.
    PriceRow row;
    std::optional<double> outputShare = {};
    std::optional<double> cachedShare = {};
    /// On the GPUs that would serve it.
    std::optional<double> throughput = {};
};

/// What the guided start asks. A question that is left unanswered gets an assumed value.
struct StartAnswers {
    enum class Size { MonthlyBill, AverageGpus, MonthlyTokens };

    static constexpr double usualBill = 100'000;
    static constexpr double usualUtilization = 0.55;
    static constexpr double usualBurstiness = 0.4;
    static constexpr double usualUncertainty = 0.25;

    /// The catalog's on-demand row for today's GPU, which is rented there unless it is `owned` or there is an `api`.
    PriceRow today;
    Size size = Size::MonthlyBill;
    std::optional<double> amount = {};
    /// For a GPU-hour on demand.
    std::optional<double> pricePaid = {};
    std::optional<RunningCommitment> commitment = {};
    std::optional<double> credits = {};
    std::optional<int> creditMonths = {};
    std::optional<double> utilization = {};
    std::optional<double> burstiness = {};
    std::optional<double> growth = {};
    std::optional<double> uncertainty = {};
    WorkloadKind kind = WorkloadKind::Training;
    ComplianceLevel compliance = ComplianceLevel::None;
    Team team = {};
    std::optional<double> mostEngineers = {};
    /// In place of the size, the price, the commitment and the credits.
    std::optional<OwnedFleet> owned = {};
    /// In place of the price and the commitment.
    std::optional<ApiUse> api = {};
    /// Of the answers and the scenario, and its units for one US dollar.
    QString currency = Scenario().currency;
    std::optional<double> exchangeRate = {};
};

/// Declared as an input, for its unit and its range.
const Input& monthlyTokensInput();

bool canBeRented(const PriceRow& row);
/// The row for those who name no provider and no GPU.
PriceRow usualRental(const Catalog& catalog);
/// The row for buying a node of that model.
std::optional<PriceRow> purchaseOf(const Catalog& catalog, const QString& gpu);

/// A question, as `rackoner new` and the templates name it.
struct StartQuestion {
    const char* key;
    /// Untranslated.
    const char* help;
};

std::span<const StartQuestion> startQuestions();

/// `answerTo` gives the text for a question's key, or a null string. Throws Error, which names the question.
StartAnswers parseAnswers(const std::function<QString(const QString& key)>& answerTo, const Catalog& catalog);

} // namespace rackoner
