#include "ui/pages/options/catalog/own_price_dialog.h"

#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/typing.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace rackoner {
namespace {

QStringList tierNames()
{
    return shippedCatalog().distinct(&PriceRow::tier);
}

} // namespace

OwnPriceDialog::OwnPriceDialog(Store& store, const PriceRow& row, QWidget* parent)
    : FormDialog(tr("Your own quote"), tr("Save"), parent), m_store(store), m_row(row),
      m_provider(makeBox("ownProvider", row.provider)), m_gpu(makeBox("ownGpu", row.gpu)),
      m_region(makeBox("ownRegion", row.region)),
      m_kind(makeList("ownKind", labelsOf(choicesOf(row.kind).first(static_cast<size_t>(OptionKind::PerToken))),
                      static_cast<int>(row.kind))),
      m_term(makeBox("ownTerm", Format({}).typed(std::max(1, row.termMonths), Unit::Months))),
      m_price(makeBox("ownPrice", row.price > 0 ? Format({}).number(row.price, 9) : QString())),
      m_unit(makeList("ownUnit", labelsOf(choicesOf(QuoteUnit{})))),
      m_nodeGpus(makeBox("ownNodeGpus", Format({}).number(Option().gpusPerNode, 0))),
      m_currency(makeBox("ownCurrency", row.currency)),
      m_meets(makeList("ownMeets", labelsOf(choicesOf(row.meets)), static_cast<int>(row.meets))),
      m_tier(makeList("ownTier", tierNames(),
                      static_cast<int>(tierNames().indexOf(row.tier.isEmpty() ? QStringLiteral("gold") : row.tier)))),
      m_note(makeBox("ownNote", row.source.text)),
      m_date(makeBox("ownDate", row.id.isEmpty() ? QDate::currentDate().toString(Qt::ISODate) : row.source.date))
{
    m_gpu->setPlaceholderText(tr("Such as H100"));
    m_region->setPlaceholderText(tr("Anywhere"));
    m_note->setPlaceholderText(tr("Such as a quote’s number"));
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(16);
    form->addRow(tr("Provider"), m_provider);
    form->addRow(tr("GPU"), m_gpu);
    form->addRow(tr("Region"), m_region);
    form->addRow(tr("Kind"), m_kind);
    form->addRow(tr("Term"), m_term);
    form->addRow(tr("Price (of a node, if owned)"), m_price);
    form->addRow(tr("Quoted per"), m_unit);
    form->addRow(tr("GPUs in a node"), m_nodeGpus);
    form->addRow(tr("Currency"), m_currency);
    form->addRow(tr("Compliance met"), m_meets);
    form->addRow(tr("Reliability tier"), m_tier);
    form->addRow(tr("Source"), m_note);
    form->addRow(tr("Date"), m_date);
    body().addLayout(form);
    setMinimumWidth(460);

    const auto enableWhatApplies = [this] {
        const auto kind = static_cast<OptionKind>(m_kind->currentIndex());
        m_term->setEnabled(inputOf<&Option::termMonths>().appliesTo(kind));
        m_unit->setEnabled(kind != OptionKind::Owned);
        m_nodeGpus->setEnabled(m_unit->isEnabled() && m_unit->currentIndex() > 0);
    };
    enableWhatApplies();
    connect(m_kind, &QComboBox::currentIndexChanged, this, enableWhatApplies);
    connect(m_unit, &QComboBox::currentIndexChanged, this, enableWhatApplies);
}

PriceRow OwnPriceDialog::typedRow() const
{
    PriceRow row = m_row;
    row.provider = m_provider->text().trimmed();
    row.gpu = m_gpu->text().trimmed();
    row.region = m_region->text().trimmed().toLower();
    row.kind = static_cast<OptionKind>(m_kind->currentIndex());
    row.currency = m_currency->text().trimmed().toUpper();
    row.meets = static_cast<ComplianceLevel>(m_meets->currentIndex());
    row.tier = m_tier->currentText();
    row.source = {Origin::Entered, m_note->text().trimmed().isEmpty() ? tr("Quote") : m_note->text().trimmed(),
                  m_date->text().trimmed()};
    if (row.provider.isEmpty() || row.gpu.isEmpty())
        throw Error(tr("Name the provider and the GPU."));
    if (row.currency.isEmpty())
        throw Error(tr("Name the currency, such as USD."));
    if (!QDate::fromString(row.source.date, Qt::ISODate).isValid())
        throw Error(tr("Write the date as year-month-day, such as 2026-05-17."));

    const auto number = [&](const QLineEdit* box, const Input& input, Unit unit) {
        return parseBoxNumber(box->text(), unit, input.valid, Format(row.currency));
    };
    Option quote;
    if (m_nodeGpus->isEnabled()) {
        quote.quotedPer = static_cast<QuoteUnit>(m_unit->currentIndex());
        quote.quotedNodeGpus = number(m_nodeGpus, inputOf<&Option::quotedNodeGpus>(), Unit::Gpus);
    }
    row.termMonths =
        m_term->isEnabled() ? static_cast<int>(number(m_term, inputOf<&Option::termMonths>(), Unit::Months)) : 0;
    row.price = number(m_price, inputOf<&Option::pricePerGpuHour>(), Unit::Money) / gpuHoursInQuote(quote);
    if (row.price == 0)
        throw Error(tr("Type a price above 0."));
    return row;
}

void OwnPriceDialog::accept()
{
    try {
        const PriceRow row = typedRow();
        confirmButton().setEnabled(false);
        const auto saved = [this](const QString& id) {
            emit stored(id);
            m_store.loadCatalog();
            QDialog::accept();
        };
        const auto failed = [this](const QString& message) {
            confirmButton().setEnabled(true);
            showProblem(message);
        };
        m_store.run(
            this, [row](const Database& database) { return saveOwnRow(database, row); }, saved, failed);
    } catch (const Error& error) {
        showProblem(error.message());
    }
}

} // namespace rackoner
