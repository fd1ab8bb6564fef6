#include "model/import/usage/bill_columns.h"

#include "model/base/text.h"

namespace rackoner::importing {
namespace {

BillColumns focusColumns(const DataTable& table)
{
    return {.format = DataFormat::Focus,
            .start = table.find({"chargeperiodstart"}),
            .end = table.find({"chargeperiodend"}),
            .lineType = table.find({"chargecategory", "chargetype"}),
            .amount = table.find({"consumedquantity", "usagequantity", "pricingquantity"}),
            .unit = table.find({"consumedunit", "usageunit", "pricingunit"}),
            .pricingAmount = table.find({"pricingquantity"}),
            .pricingUnit = table.find({"pricingunit"}),
            .billedCost = table.find({"billedcost", "effectivecost"}),
            .cost = table.findAll({"effectivecost", "amortizedcost", "billedcost"}),
            .currency = table.find({"billingcurrency"}),
            .account = table.find({"subaccountname", "subaccountid"}),
            .descriptions = table.findAll({"xusagetype", "xinstancetype", "instancetype", "chargedescription",
                                           "skumeter", "xskumetername", "xskumetercategory", "xskudescription"}),
            .details = table.findAll({"xskudetails", "skupricedetails"}),
            .commitmentStatus = table.find({"commitmentdiscountstatus"})};
}

BillColumns awsColumns(const DataTable& table)
{
    const bool isLegacy = !table.layout().headings.filter("lineItem/", Qt::CaseInsensitive).isEmpty();
    return {.format = isLegacy ? DataFormat::AwsLegacy : DataFormat::Aws2,
            .start = table.find({"lineitemusagestartdate"}),
            .end = table.find({"lineitemusageenddate"}),
            .lineType = table.find({"lineitemlineitemtype"}),
            .amount = table.find({"lineitemusageamount"}),
            .unit = table.find({"pricingunit"}),
            .billedCost = table.find({"lineitemunblendedcost", "lineitemnetunblendedcost"}),
            .cost = table.findAll({"lineitemnetunblendedcost", "lineitemunblendedcost"}),
            .savingsPlanCost =
                table.findAll({"savingsplannetsavingsplaneffectivecost", "savingsplansavingsplaneffectivecost"}),
            .reservedCost = table.findAll({"reservationneteffectivecost", "reservationeffectivecost"}),
            .unusedCost = table.findAll(
                {"reservationunusedamortizedupfrontfeeforbillingperiod", "reservationunusedrecurringfee"}),
            .currency = table.find({"lineitemcurrencycode", "pricingcurrency"}),
            .account = table.find({"lineitemusageaccountname", "lineitemusageaccountid"}),
            .descriptions = table.findAll({"lineitemusagetype", "productinstancetype", "productcapacitystatus"}),
            .longDescription = table.find({"lineitemlineitemdescription"}),
            .details = table.findAll({"product"})};
}

BillColumns azureColumns(const DataTable& table)
{
    const std::vector<int> cost = table.findAll({"costinbillingcurrency", "cost", "pretaxcost", "extendedcost"});
    return {.format = DataFormat::Azure,
            .start = table.find({"date", "usagedatetime", "usagedate"}),
            .lineType = table.find({"chargetype"}),
            .amount = table.find({"quantity", "usagequantity", "consumedquantity"}),
            .unit = table.find({"unitofmeasure"}),
            .billedCost = cost.empty() ? absent : cost.front(),
            .cost = cost,
            .currency = table.find({"billingcurrency", "billingcurrencycode", "currency"}),
            .account = table.find({"subscriptionname", "subscriptionid", "subscriptionguid"}),
            .descriptions = table.findAll({"servicetype", "metername", "meter", "metercategory", "metersubcategory",
                                           "product", "productname", "publishertype"}),
            .details = table.findAll({"additionalinfo"})};
}

BillColumns googleColumns(const DataTable& table)
{
    const bool inPricingUnits = table.find({"usageamountinpricingunits", "amountinpricingunits"}) != absent;
    const std::vector<int> cost = table.findAll({"unroundedcost", "cost"});
    return {.format = DataFormat::Google,
            .start = table.find({"usagestarttime", "usagestartdate"}),
            .end = table.find({"usageendtime", "usageenddate"}),
            .endIsLastDay = table.find({"usageendtime"}) == absent,
            .lineType = table.find({"costtype"}),
            .amount = table.find({"usageamountinpricingunits", "amountinpricingunits", "usageamount", "amount"}),
            .unit =
                inPricingUnits ? table.find({"usagepricingunit", "pricingunit"}) : table.find({"usageunit", "unit"}),
            .billedCost = cost.empty() ? absent : cost.front(),
            .cost = cost,
            .currency = table.find({"currency"}),
            .account = table.find({"projectname", "projectid"}),
            .descriptions = table.findAll({"skudescription", "sku"}),
            .credits = table.find({"credits", "creditsamount", "totalcredits"}),
            .creditType = table.find({"credittype"})};
}

void require(bool isThere, DataFormat format, const QString& what)
{
    if (!isThere)
        throw Error(Text::tr("This file (%1) lacks a column: %2. Export it again with all columns.")
                        .arg(labelOf(choiceOf(format)), what));
}

} // namespace

std::optional<BillColumns> billColumnsOf(const DataTable& table)
{
    const auto has = [&](std::initializer_list<const char*> keys) { return table.find(keys) != absent; };
    std::optional<BillColumns> bill;
    if (has({"chargeperiodstart", "chargecategory", "billedcost"}))
        bill = focusColumns(table);
    else if (has({"lineitemusageamount", "lineitemlineitemtype", "lineitemusagestartdate"}))
        bill = awsColumns(table);
    else if (has({"skudescription"}) || (has({"usagestarttime"}) && has({"sku", "cost"})))
        bill = googleColumns(table);
    else if (has({"metercategory", "metername", "meterid", "pretaxcost", "costinbillingcurrency"}) ||
             (has({"additionalinfo"}) && has({"quantity"})))
        bill = azureColumns(table);
    else
        return std::nullopt;

    const bool isAws = bill->format == DataFormat::AwsLegacy || bill->format == DataFormat::Aws2;
    require(bill->start != absent, bill->format, Text::tr("the start of the usage"));
    require(bill->amount != absent, bill->format, Text::tr("the amount that was used"));
    require(bill->lineType != absent || !isAws, bill->format, Text::tr("the line item’s type"));
    require(!bill->descriptions.empty() || !bill->details.empty() || bill->longDescription != absent, bill->format,
            Text::tr("the instance type, or a description with it"));
    require(bill->unit != absent || bill->format != DataFormat::Google ||
                has({"usageamountinpricingunits", "amountinpricingunits"}),
            bill->format, Text::tr("the unit of the usage"));
    return bill;
}

} // namespace rackoner::importing
