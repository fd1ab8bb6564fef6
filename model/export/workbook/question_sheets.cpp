#include "model/export/workbook/question_sheets.h"

#include "model/analysis/effort.h"
#include "model/base/text.h"
#include "model/export/workbook/sheet.h"
#include "model/text/negotiation_text.h"
#include "model/text/token_text.h"

namespace rackoner {

namespace {

using Digits = Sheet::Digits;
using Style = Sheet::Style;

/// Returns the next free row.
int addNegotiation(Sheet& sheet, int row, const Negotiation& negotiation)
{
    const Option& quote = negotiation.quote();
    const auto addCost = [&](double cost) { return sheet.addNumber(row, 1, cost, Digits::Money, Style::Settled); };
    const auto addPrice = [&](int column, std::optional<double> price) {
        if (price)
            sheet.addNumber(row, column, *price, Digits::Quantity, Style::Settled);
    };
    sheet.addText(row++, 0, Text::tr("%1 · %2").arg(quote.displayName(), priceUnitHeading(quote)), Style::Strong);
    sheet.addParagraph(row++, 5, walkAwayFinding(negotiation), Style::Note);

    sheet.addText(row, 0, Text::tr("As quoted"));
    const CellFormula quoted = addCost(negotiation.quoted.cost());
    addPrice(3, quote.netPrice());
    if (const std::optional<PricedCase>& without = negotiation.walkAway.without) {
        sheet.addText(++row, 0, Text::tr("The best plan without it"));
        sheet.addFormula(row, 2, quoted - addCost(without->cost()));
        addPrice(4, negotiation.walkAway.price);
    }
    for (const LeverWorth& each : negotiation.levers) {
        if (each.excludes)
            continue;
        sheet.addText(++row, 0, leverText(negotiation, each));
        sheet.addFormula(row, 2, quoted - addCost(each.changed.cost()));
        addPrice(3, each.inPrice ? std::optional(quote.netPrice() + *each.inPrice) : std::nullopt);
    }
    for (const TermPrices& point : negotiation.byTerm) {
        sheet.addText(++row, 0, Text::tr("Prices for a term of %n month(s)", nullptr, point.months));
        addPrice(3, point.asGood);
        addPrice(4, point.walkAway);
    }
    return row + 2;
}

Sheet negotiationSheet(const Scenario& scenario, const std::vector<int>& quotes)
{
    Sheet sheet(Text::tr("Negotiation"), Text::tr("Negotiation"),
                Text::tr("As of the export. It shows your walk-away prices, so keep it from the vendors."), {48, 18});
    sheet.addHeadings(Sheet::headingRow,
                      {Text::tr("Case"), Text::tr("Expected cost"), Text::tr("Saves against the quote"),
                       Text::tr("As good as the quote"), Text::tr("Walk-away price")});
    int row = Sheet::headingRow + 1;
    for (const int option : quotes)
        row = addNegotiation(sheet, row, negotiate(scenario, option));
    return sheet;
}

Sheet tokenSheet(const Scenario& scenario, const std::vector<int>& workloads)
{
    Sheet sheet(Text::tr("Tokens"), Text::tr("Cost of a million tokens, as of the export"), tokenCostKey(), {24, 20});
    int row = Sheet::headingRow;
    for (const int w : workloads) {
        const TokenCosts costs = tokenCosts(scenario, w);
        QStringList headings{Text::tr("Tokens a month of %1").arg(scenario.workloads[w].displayName()),
                             hostingLabel(Hosting::OwnGpus), hostingLabel(Hosting::Best)};
        for (const TokenCosts::Api& api : costs.apis)
            headings << (api.isAllowed ? scenario.rowName(api.option)
                                       : Text::tr("%1 (excluded)").arg(scenario.rowName(api.option)));
        sheet.addHeadings(row++, headings);
        for (const TokenCosts::Point& point : costs.points) {
            const Style style = point.factor == 1 ? Style::Strong : Style::Settled;
            std::vector<std::optional<double>> prices{point.onOwnGpus, point.atBest};
            prices.insert(prices.end(), point.onApis.begin(), point.onApis.end());
            sheet.addNumber(row, 0, std::round(point.tokens), Digits::Money, style);
            for (int i = 0; i < countOf(prices); ++i) {
                if (const std::optional<double> price = prices[i])
                    sheet.addNumber(row, i + 1, *price, Digits::Quantity, style);
            }
            ++row;
        }
        sheet.addParagraph(row, 5, tokenCostFinding(scenario, costs), Style::Strong);
        row += 2;
    }
    return sheet;
}

} // namespace

std::vector<Spreadsheet::Sheet> questionSheetsOf(const Evaluation& evaluation)
{
    const Scenario& scenario = evaluation.scenario;
    const size_t mostOfEach = searchEffortOf(scenario) > greatEffort ? 1 : 3;
    std::vector<int> quotes = evaluation.optionsByRank();
    std::erase_if(quotes, [&](int o) { return scenario.options[o].isElastic() || !canNegotiate(scenario, o); });
    quotes.resize(std::min(quotes.size(), mostOfEach));
    std::vector<int> workloads = workloadsWithApi(scenario);
    workloads.resize(std::min(workloads.size(), mostOfEach));

    std::vector<Spreadsheet::Sheet> sheets;
    if (!quotes.empty())
        sheets.push_back(negotiationSheet(scenario, quotes).content());
    if (!workloads.empty())
        sheets.push_back(tokenSheet(scenario, workloads).content());
    return sheets;
}

} // namespace rackoner
