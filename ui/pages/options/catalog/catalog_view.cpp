#include "ui/pages/options/catalog/catalog_view.h"

#include "model/catalog/catalog_options.h"
#include "model/explain/doubts.h"
#include "ui/inputs/catalog_check_dialog.h"
#include "ui/pages/options/catalog/instance_types_view.h"
#include "ui/pages/options/catalog/own_price_dialog.h"
#include "ui/pages/options/catalog/presets_view.h"
#include "ui/pages/options/catalog/price_dialog.h"
#include "ui/widgets/card.h"
#include "ui/widgets/copying.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tabs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QStackedLayout>
#include <QTableView>

namespace rackoner {

CatalogView::CatalogView(Workbench& bench)
    : m_bench(bench), m_view(new QTableView), m_status(plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes))
{
    m_status->setObjectName("catalogStatus");
    m_view->setObjectName("prices");
    m_view->setAccessibleName(tr("Prices"));
    m_view->setModel(&m_model);
    styleAsList(*m_view);
    offerCopy(*m_view, [this] { return textOf(*m_view); });
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_view->horizontalHeader()->setResizeContentsPrecision(200);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(26);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);

    auto* prices = new QWidget;
    auto* column = new QVBoxLayout(prices);
    column->setContentsMargins({});
    column->addLayout(makeFilters());
    column->addWidget(m_view, 1);
    column->addWidget(m_status);
    column->addLayout(makeButtons());
    auto* card = new Card;
    auto* tabs = new Tabs("catalogViews", {tr("Prices"), tr("GPUs, providers and tiers"), tr("Instance types")});
    auto* views = new QStackedLayout;
    auto* inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(cardPadding - QMargins(0, 6, 0, 0));
    inCard->addWidget(tabs);
    inCard->addLayout(views, 1);
    views->addWidget(prices);
    views->addWidget(new PresetsView(bench.store));
    views->addWidget(makeInstanceTypesView(bench.store));
    connect(tabs, &QTabBar::currentChanged, views, &QStackedLayout::setCurrentIndex);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(cardGap, 0, cardGap, cardGap);
    outer->addWidget(card);

    connect(m_view, &QTableView::activated, this, &CatalogView::addAsOption);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CatalogView::enableButtons);
    connect(&bench.store, &Store::catalogChanged, this, &CatalogView::showCatalog);
    enableButtons();
}

QLayout* CatalogView::makeFilters()
{
    m_search = new QLineEdit;
    m_search->setObjectName("catalogSearch");
    m_search->setPlaceholderText(tr("Search providers and sources"));
    m_search->setAccessibleName(m_search->placeholderText());
    connect(m_search, &QLineEdit::textChanged, this, &CatalogView::filter);
    auto* line = new QHBoxLayout;
    line->addWidget(m_search, 1);
    const auto list = [&](const char* name, const QString& all, std::span<const Choice> choices) {
        auto* made = new QComboBox;
        made->setObjectName(QLatin1String(name));
        made->setAccessibleName(all);
        made->setFixedWidth(choices.empty() ? 120 : 166);
        made->addItem(all);
        for (const Choice& choice : choices)
            made->addItem(labelOf(choice));
        connect(made, &QComboBox::activated, this, &CatalogView::filter);
        line->addWidget(made);
        return made;
    };
    m_gpu = list("gpuFilter", tr("Any GPU"), {});
    m_region = list("regionFilter", tr("Any region"), {});
    m_kind = list("kindFilter", tr("Any kind"), choicesOf(OptionKind{}));
    m_compliance = list("rungFilter", tr("Any compliance"), choicesOf(ComplianceLevel{}).subspan(1));
    return line;
}

QLayout* CatalogView::makeButtons()
{
    auto* line = new QHBoxLayout;
    const auto button = [&](const char* name, const QString& text, const std::function<void()>& action) {
        auto* made = new QPushButton(text);
        made->setObjectName(QLatin1String(name));
        connect(made, &QPushButton::clicked, this, action);
        line->addWidget(made);
        return made;
    };
    button("addOwnPrice", tr("Add your own quote…"), [this] {
        PriceRow row;
        row.kind = OptionKind::Leased;
        row.termMonths = monthsPerYear;
        row.currency = m_bench.document.scenario().currency;
        editOwnRow(row);
    });
    button("importPrices", tr("Import…"), [this] {
        askForData(*this, tr("Import prices"),
                   [this](const QStringList& paths) { importPrices(m_bench.store, paths, this); });
    });
    m_edit = button("editOwnPrice", tr("Edit…"), [this] { editOwnRow(selected().value_or(PriceRow())); });
    m_remove = button("removeOwnPrice", tr("Delete"), [this] { removeSelected(); });
    line->addStretch();
    button("checkCatalog", tr("Check against the catalog…"), [this] { checkScenarioAgainstCatalog(m_bench, this); });
    m_add = button("addAsOption", tr("Add as an option"), [this] { addAsOption(); });
    m_add->setDefault(true);
    return line;
}

void CatalogView::showEvent(QShowEvent*)
{
    // Another copy of the program may have added to it.
    m_bench.store.loadCatalog();
}

void CatalogView::showCatalog()
{
    const auto offer = [this](QComboBox& list, QString PriceRow::*member) {
        const QString chosen = list.currentText();
        setItems(list, QStringList(list.itemText(0)) + m_bench.store.catalog().distinct(member));
        list.setCurrentText(chosen);
    };
    offer(*m_gpu, &PriceRow::gpu);
    offer(*m_region, &PriceRow::region);
    filter();
    for (int row = 0; !m_justStored.isEmpty() && row < m_model.rowCount(); ++row) {
        if (m_model.rowAt(row).id == m_justStored)
            m_view->selectRow(row);
    }
    m_justStored.clear();
    m_view->resizeColumnsToContents();
    for (int column = 0; column < m_model.columnCount(); ++column)
        m_view->setColumnWidth(
            column, column + 1 == m_model.columnCount() ? 100 : std::min(250, m_view->columnWidth(column) + 6));
}

void CatalogView::filter()
{
    const auto textOf = [](const QComboBox* list) {
        return list->currentIndex() > 0 ? list->currentText() : QString();
    };
    const int kind = m_kind->currentIndex() - 1;
    m_model.show(m_bench.store.index(), {m_search->text(), textOf(m_gpu), textOf(m_region),
                                         kind < 0 ? std::nullopt : std::optional(static_cast<OptionKind>(kind)),
                                         static_cast<ComplianceLevel>(m_compliance->currentIndex())});
    enableButtons();
    const QString problem = m_bench.store.catalogProblem();
    say(problem.isEmpty()
            ? tr("%n price(s). An option made from one also gets estimates for storage, staff and reliability, each with its source.",
                 nullptr, m_model.rowCount())
            : problem,
        !problem.isEmpty());
}

void CatalogView::say(const QString& message, bool problem)
{
    setTextColor(*m_status, problem ? theme().caution : theme().muted);
    m_status->setText(message);
}

std::optional<PriceRow> CatalogView::selected() const
{
    const QModelIndexList rows = m_view->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(m_model.rowAt(rows.front().row()));
}

void CatalogView::enableButtons()
{
    const std::optional<PriceRow> row = selected();
    if (row && m_bench.store.catalogProblem().isEmpty())
        say(sourceText(row->source), false);
    m_add->setEnabled(row.has_value());
    m_edit->setEnabled(row && !row->shipped && !row->isApi());
    m_remove->setEnabled(row && !row->shipped);
}

void CatalogView::addAsOption()
{
    const std::optional<PriceRow> row = selected();
    if (row && m_bench.tryEdit(tr("Add an option"),
                               [&](Scenario& scenario) { addCatalogOption(scenario, m_bench.store.catalog(), *row); }))
        say(tr("%1 is now an option. Its inputs are under “All inputs”.")
                .arg(m_bench.document.scenario().options.back().displayName()),
            false);
}

void CatalogView::editOwnRow(const PriceRow& row)
{
    auto* dialog = new OwnPriceDialog(m_bench.store, row, this);
    connect(dialog, &OwnPriceDialog::stored, this, [this](const QString& id) { m_justStored = id; });
    dialog->open();
}

void CatalogView::removeSelected()
{
    const PriceRow row = selected().value_or(PriceRow());
    const auto remove = [this, id = row.id](bool allImported) {
        const auto work = [id, allImported](const Database& database) {
            allImported ? removeImportedRows(database) : removeOwnRow(database, id);
            return true;
        };
        m_bench.store.run(
            this, work, [this](bool) { m_bench.store.loadCatalog(); },
            [this](const QString& message) { say(message, true); });
    };
    QList<Answer> answers{{tr("Cancel"), QMessageBox::RejectRole},
                          {tr("Delete"), QMessageBox::DestructiveRole, [remove] { remove(false); }}};
    if (isImported(row))
        answers.append({tr("Delete all imported prices"), QMessageBox::DestructiveRole, [remove] { remove(true); }});
    ask(this, QMessageBox::Question, tr("Delete the quote from %1?").arg(row.provider),
        tr("This cannot be undone. Options that were made from it stay as they are."), answers);
}

} // namespace rackoner
