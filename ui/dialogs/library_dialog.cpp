#include "ui/dialogs/library_dialog.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/text/differences.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>

namespace rackoner {

LibraryDialog::LibraryDialog(Store& store, Scenario open, QWidget* parent)
    : FormDialog(tr("Library"), tr("Restore"), parent), m_store(store), m_open(std::move(open)),
      m_search(makeBox("librarySearch", {})),
      m_against(makeList("libraryAgainst",
                         {tr("Changes since the save before it"), tr("Differences from the open scenario")})),
      m_summary(plainLabel({}, TextRole::Small, theme().muted))
{
    using Width = TableColumn::Width;
    m_list = new Table({{tr("Saved"), {}, Qt::AlignLeft},
                        {tr("File"), {}, Qt::AlignLeft, Width::Shrinking, 110},
                        {tr("Title"), {}, Qt::AlignLeft, Width::Shrinking, 110},
                        {tr("Verdict"), {}, Qt::AlignLeft, Width::Stretching},
                        {tr("Present cost")}},
                       Table::Height::Scrolling);
    m_list->setObjectName("revisions");
    m_list->setAccessibleName(windowTitle());
    m_changes = new Table({{tr("Input"), {}, Qt::AlignLeft, Width::Stretching},
                           {tr("From"), {}, Qt::AlignRight, Width::Shrinking, 180},
                           {tr("To"), {}, Qt::AlignRight, Width::Shrinking, 180}},
                          Table::Height::Scrolling);
    m_changes->setObjectName("changes");
    m_changes->setAccessibleName(tr("Differences"));
    m_against->setAccessibleName(tr("Differences"));
    m_changes->setSelectionMode(QAbstractItemView::NoSelection);
    m_search->setPlaceholderText(tr("Search titles, files and verdicts"));
    m_search->setAccessibleName(m_search->placeholderText());

    auto* between = new QHBoxLayout;
    between->addWidget(m_against);
    between->addWidget(m_summary, 1);
    body().addWidget(m_search);
    body().addWidget(m_list, 3);
    body().addLayout(between);
    body().addWidget(m_changes, 2);
    body().addWidget(plainLabel(
        tr("Every save keeps a revision here. Restoring one puts it into the window, and changes no file until you save."),
        TextRole::Small, theme().muted, Wrap::Yes));
    resize(1040, 620);

    connect(m_search, &QLineEdit::textChanged, this, &LibraryDialog::search);
    connect(m_list, &Table::keySelected, this, &LibraryDialog::select);
    connect(m_against, &QComboBox::currentIndexChanged, this, &LibraryDialog::showChanges);
    connect(this, &QDialog::accepted, this, [this] {
        if (m_selected)
            emit restoreRequested(*m_selected, m_path);
    });
    showChanges();
    search();
}

void LibraryDialog::search()
{
    const auto show = [this](const QList<Revision>& revisions) {
        const auto kept = std::ranges::find(revisions, m_selectedId, &Revision::id);
        m_revisions = revisions;
        QList<TableRow> rows;
        for (const Revision& revision : revisions) {
            rows.append(
                {countOf(rows),
                 {{displayLocale().toString(revision.savedAt, QLocale::ShortFormat)},
                  {QFileInfo(revision.path).fileName(), revision.path},
                  {oneLine(revision.title), oneLine(revision.title)},
                  {revision.verdict, revision.verdict},
                  {revision.presentCost ? Format(revision.currency).money(*revision.presentCost) : QString()}}});
        }
        m_list->setRows(rows);
        m_list->relax();
        select(rows.isEmpty()
                   ? std::nullopt
                   : std::optional(kept == revisions.end() ? 0 : static_cast<int>(kept - revisions.begin())));
    };
    m_store.run(
        this, [words = m_search->text()](const Database& database) { return findRevisions(database, words); }, show,
        [this](const QString& message) { showProblem(message); });
}

void LibraryDialog::select(std::optional<int> row)
{
    m_list->selectKey(row);
    m_selected.reset();
    m_selectedId = 0;
    showChanges();
    if (!row)
        return;
    const Revision revision = m_revisions[*row];
    m_selectedId = revision.id;
    const auto load = [revision](const Database& database) {
        return std::pair(scenarioOf(database, revision), scenarioBefore(database, revision));
    };
    const auto show = [this, revision](const std::pair<Scenario, std::optional<Scenario>>& loaded) {
        if (revision.id != m_selectedId)
            return;
        m_path = revision.path;
        m_selected = loaded.first;
        m_before = loaded.second;
        showProblem({});
        showChanges();
    };
    m_store.run(this, load, show, [this](const QString& message) { showProblem(message); });
}

void LibraryDialog::showChanges()
{
    const std::optional<Scenario> before = m_against->currentIndex() == 0 ? m_before : m_open;
    QList<TableRow> rows;
    if (m_selected && before) {
        for (const Difference& difference : differences({*before, *m_selected}))
            rows.append({countOf(rows),
                         {{difference.what, difference.what},
                          {difference.values.front(), difference.values.front(), Emphasis::Muted},
                          {difference.values.back(), difference.values.back()}}});
    }
    m_changes->setRows(rows);
    m_changes->relax();
    m_summary->setText(m_revisions.isEmpty() ? tr("No revision is found.")
                       : !m_selected         ? QString()
                       : !before             ? tr("This is the file’s first revision.")
                                             : tr("%n difference(s)", nullptr, countOf(rows)));
    confirmButton().setEnabled(m_selected.has_value());
}

} // namespace rackoner
