#include "ui/dialogs/import/import_dialog.h"

#include "model/base/text.h"
#include "model/import/measure/usage_text.h"
#include "ui/dialogs/import/adoption_form.h"
#include "ui/dialogs/import/import_guide.h"
#include "ui/dialogs/import/selection_form.h"
#include "ui/dialogs/import/usage_view.h"
#include "ui/inputs/column_preview.h"
#include "ui/inputs/reading_form.h"
#include "ui/pages/options/catalog/instance_types_view.h"
#include "ui/pages/options/catalog/price_dialog.h"
#include "ui/widgets/card.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/manual_dialog.h"
#include "ui/widgets/scroll_page.h"
#include "ui/widgets/tabs.h"
#include "ui/widgets/value_box.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>

namespace rackoner {

using importing::ImportOptions;
using importing::Measurement;
using importing::Remark;
using importing::Setting;
using importing::Usage;

namespace {

QPushButton* plainButton(const char* name, const QString& text)
{
    QPushButton* button = namedButton(name, text);
    button->setAutoDefault(false);
    return button;
}

QWidget* headed(const QString& heading, const QList<QWidget*>& content)
{
    QWidget* part = columnOf(QList<QWidget*>{plainLabel(heading, TextRole::Heading)} + content);
    part->setContentsMargins(0, 0, 0, 8);

    return part;
}

} // namespace

QStringList droppedFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        paths << url.toLocalFile();
    paths.removeAll(QString());
    return paths;
}

ImportDialog::ImportDialog(Workbench& bench, QWidget* parent)
    : FormDialog(tr("Measure demand"), tr("Use this demand"), parent), m_bench(bench), m_session(this)
{
    body().addLayout(makeHeader());
    m_guide = makeImportGuide();
    m_work = rowOf({{makeChoices(), 0}, {hairline(Qt::Vertical), 0}, {makeViews(), 1}});
    body().addWidget(hairline(Qt::Horizontal));
    body().addWidget(m_guide, 1);
    body().addWidget(m_work, 1);
    setAcceptDrops(true);
    resize(QSize(1240, 820)
               .boundedTo(screen()->availableSize() - QSize(40, 50))
               .boundedTo(parent->window()->size() - QSize(40, 40)));

    connect(&m_session, &ImportSession::changed, this, &ImportDialog::refresh);
    connect(&bench.store, &Store::catalogChanged, this, [this] {
        ImportOptions options = m_session.options();
        if (std::exchange(options.instanceTypes, m_bench.store.catalog().instanceTypes) != options.instanceTypes)
            m_session.setOptions(options);
    });
    ImportOptions options;
    options.instanceTypes = bench.store.catalog().instanceTypes;
    m_session.setOptions(options);
    bench.store.loadCatalog();
}

QLayout* ImportDialog::makeHeader()
{
    m_heading = plainLabel({}, TextRole::Heading, theme().text, Wrap::Yes);
    m_heading->setObjectName("importHeading");
    m_status = plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes);
    m_status->setObjectName("importStatus");
    m_progress = new QProgressBar;
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 8);
    offerManual(*this, "manual/importing.md");
    m_stop = plainButton("stopImport", tr("Stop"));
    m_clear = plainButton("clearFiles", tr("Start again"));
    QPushButton* add = plainButton("addFiles", tr("Add files…"));
    connect(&m_session, &ImportSession::progressed, this,
            [this](double share) { m_progress->setValue(static_cast<int>(share * 100)); });
    connect(m_stop, &QPushButton::clicked, &m_session, &ImportSession::stop);
    connect(m_clear, &QPushButton::clicked, &m_session, &ImportSession::clear);
    connect(add, &QPushButton::clicked, this, &ImportDialog::chooseFiles);

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_heading);
    words->addWidget(m_status);
    auto* line = new QHBoxLayout;
    line->addLayout(words, 1);
    for (QWidget* widget : QList<QWidget*>{m_progress, m_stop, m_clear, add})
        line->addWidget(widget);
    return line;
}

QWidget* ImportDialog::makeChoices()
{
    m_reading = new ReadingForm({Setting::Sheet, Setting::DateOrder, Setting::DecimalMark, Setting::BareTime,
                                 Setting::DurationUnit, Setting::Reading, Setting::BusyAbove, Setting::GpuRate,
                                 Setting::Encoding, Setting::Overlaps});
    m_addType = plainButton("addUnknownType", tr("Add the unknown instance type…"));
    m_adoption = new AdoptionForm(m_bench.document.scenario(), m_bench.document.steering().workload);
    m_selection = headed(tr("What counts"), {new SelectionForm(m_session)});
    m_adoptionPart = headed(tr("Into the scenario"), {m_adoption});
    connect(m_clear, &QPushButton::clicked, m_adoption, &AdoptionForm::forgetAnswers);
    connect(m_reading, &ReadingForm::edited, &m_session, &ImportSession::setOptions);
    connect(m_adoption, &AdoptionForm::edited, this, &ImportDialog::tryAdoption);
    connect(m_addType, &QPushButton::clicked, this, [this] {
        askForInstanceType(m_bench.store,
                           m_session.usage() ? m_session.usage()->unknownTypes.keys().value(0) : QString(), this);
    });
    QScrollArea* choices =
        scrolled(columnOf({m_selection, m_adoptionPart, headed(tr("How the files are read"), {m_addType, m_reading})}));
    choices->setFixedWidth(290);
    return choices;
}

QWidget* ImportDialog::makeViews()
{
    m_question = paragraph("importProblem", theme().bad);
    m_question->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_question->setMargin(8);
    m_queries = makeQueryButtons();
    m_tabs = new Tabs("importViews", {tr("Demand"), tr("What was read")});
    m_demand = new DemandView;
    m_breakdown = new BreakdownView;
    m_columns = new ColumnPreview(importing::usageRoles);
    auto* stack = new QStackedWidget;
    for (QWidget* view : QList<QWidget*>{m_demand, m_breakdown, m_columns})
        stack->addWidget(view);
    m_warnings = plainLabel({}, TextRole::Small, theme().caution, Wrap::Yes);
    m_warnings->setObjectName("importWarnings");
    m_warnings->setAlignment(Qt::AlignTop);
    m_warnings->setMargin(8);
    m_warnings->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_warningBox = scrolled(m_warnings);
    setBackground(*m_warnings, theme().cautionWash);
    connect(m_tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    connect(m_columns, &ColumnPreview::chosen, this, [this](const QMap<importing::Role, QStringList>& columns) {
        ImportOptions options = m_session.options();
        options.columns = columns;
        m_session.setOptions(options);
    });

    auto* views = new QWidget;
    auto* column = new QVBoxLayout(views);
    column->setContentsMargins({});
    column->addWidget(m_question);
    column->addWidget(m_queries);
    column->addWidget(m_tabs, 0, Qt::AlignLeft);
    column->addWidget(stack, 1);
    column->addWidget(m_warningBox);
    return views;
}

void ImportDialog::chooseFiles()
{
    askForData(*this, tr("Measure demand"), [this](const QStringList& paths) { m_session.addPaths(paths); });
}

void ImportDialog::refresh()
{
    const QStringList& paths = m_session.paths();
    const importing::SourceOverview& overview = m_session.overview();
    if (overview.isPriceList && isVisible()) {
        importPrices(m_bench.store, paths, parentWidget());
        return reject();
    }
    const Usage* usage = m_session.usage();
    const Measurement* measured = usage ? m_session.measurement() : nullptr;
    const std::optional<Remark>& problem = m_session.problem();
    const bool isBusy = m_session.isBusy();
    const QString files =
        paths.size() == 1 ? oneLine(QFileInfo(paths.front()).fileName()) : tr("%n file(s)", nullptr, countOf(paths));
    m_guide->setVisible(paths.isEmpty());
    m_work->setVisible(!paths.isEmpty());
    m_clear->setVisible(!paths.isEmpty());
    m_progress->setVisible(isBusy && !usage);
    m_stop->setVisible(isBusy && !usage);
    m_progress->setValue(0);
    confirmButton().setEnabled(false);
    showProblem({});
    if (measured || !usage) {
        m_heading->setText(paths.isEmpty()                              ? tr("Drop files or a folder here")
                           : measured                                   ? usageHeading(*usage, *measured)
                           : isBusy                                     ? tr("Reading…")
                           : problem && problem->about != Setting::None ? tr("There is a choice to make")
                                                                        : tr("Nothing was read"));
        m_status->setText(
            paths.isEmpty()
                ? tr("One or many, plain or packed. They are read on this computer, and only totals and the demand curve go into the scenario.")
            : measured ? QStringList{files, rowsSentence(*usage, *measured)}.join(u" · ")
                       : files);
    }

    showQuestion(problem);
    m_reading->showOptions(m_session.options(),
                           problem    ? QList{*problem}
                           : measured ? measured->warnings
                                      : QList<Remark>(),
                           overview.notes.sheets);
    m_addType->setVisible(usage && !usage->unknownTypes.isEmpty());
    m_selection->setVisible(usage && !usage->span.isEmpty());
    if (!overview.preview)
        m_tabs->removeTab(Columns);
    else if (m_tabs->count() == Columns)
        m_tabs->addTab(tr("Columns"));
    if (overview.preview)
        m_columns->showPreview(*overview.preview);
    if (problem && !m_reading->ask(problem->about) && overview.preview && !usage) {
        m_tabs->setCurrentIndex(Columns);
        m_hasLedToColumns = true;
    }
    if (measured) {
        if (std::exchange(m_hasLedToColumns, false))
            m_tabs->setCurrentIndex(Demand);
        m_demand->showMeasurement(*usage, *measured);
        m_breakdown->showMeasurement(*usage, *measured, m_session.selection().splitBy);
        m_adoption->showOffers(offersOf(m_bench.document.scenario(), *usage, *measured));
    }
    setVeiled(*m_demand, !measured);
    setVeiled(*m_breakdown, !measured);
    if (measured || !usage) {
        m_adoptionPart->setVisible(measured && !measured->isEmpty());
        tryAdoption();
    }
}

void ImportDialog::showQuestion(const std::optional<Remark>& problem)
{
    setParagraph(*m_question, {problem ? problem->text : QString()});
    const bool isQuestion = problem && problem->about != Setting::None;
    setTextColor(*m_question, isQuestion ? theme().text : theme().bad);
    setBackground(*m_question, isQuestion ? theme().accentWash : theme().badWash);
    m_queries->setVisible(problem && problem->about == Setting::Query);
}

QStringList ImportDialog::adoptInto(Scenario& scenario) const
{
    return adopt(scenario, *m_session.usage(), *m_session.measurement(), m_session.selection(), m_adoption->adoption(),
                 QDate::currentDate());
}

void ImportDialog::tryAdoption()
{
    constexpr int tallest = 136;
    QStringList warnings;
    if (const Measurement* measured = m_session.measurement()) {
        const Usage& usage = *m_session.usage();
        for (const Remark& remark : measured->warnings)
            warnings << remark.text + (remark.about == Setting::BusyAbove
                                           ? u' ' + busySentence(usage, m_session.options())
                                           : QString());
        if (!measured->isEmpty()) {
            Scenario trial = m_bench.document.scenario();
            const std::optional<Remark> problem = problemOf([&] { warnings = adoptInto(trial) + warnings; });
            showQuestion(problem);
            confirmButton().setEnabled(!problem);
            if (problem)
                m_adoption->ask(problem->about);
        }
    }
    m_warnings->setText("•  " + warnings.join("\n•  "));
    m_warningBox->setFixedHeight(std::min(tallest, m_warnings->heightForWidth(width() - 380)));
    m_warningBox->setVisible(!warnings.isEmpty());
}

void ImportDialog::accept()
{
    if (!ValueBox::commitAll(*this) || !m_session.measurement())
        return;
    const auto give = [this](Scenario& scenario) { adoptInto(scenario); };
    if (const std::optional<Remark> problem =
            problemOf([&] { m_bench.document.edit(windowTitle(), give, Document::Marking::None); }))
        return showProblem(problem->text);
    QDialog::accept();
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void ImportDialog::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_session.addPaths(droppedFiles(*event->mimeData()));
}

} // namespace rackoner
