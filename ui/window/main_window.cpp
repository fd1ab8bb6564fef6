#include "ui/window/main_window.h"

#include "model/base/files.h"
#include "model/base/text.h"
#include "model/scenario/edits/pins.h"
#include "model/storage/scenario_file.h"
#include "model/text/comparison.h"
#include "ui/dialogs/import/import_dialog.h"
#include "ui/widgets/glossary_tips.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/value_box.h"
#include "ui/window/header_bar.h"
#include "ui/window/menu_bar.h"
#include "ui/window/page_stack.h"
#include "ui/window/presentation.h"
#include "ui/window/slider_panel.h"
#include "ui/window/verdict_card.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTimer>

namespace rackoner {
namespace {

/// A guess, since the frame is not known before the window shows.
constexpr int titleBarHeight = 36;
constexpr auto geometryKey = "window/geometry";
constexpr auto slidersKey = "window/sliders";
constexpr auto pageKey = "window/tab";

/// As against data to import.
bool isScenario(const QString& path)
{
    const QFileInfo file(path);
    try {
        return QStringList{scenarioSuffix, "pdf"}.contains(file.suffix(), Qt::CaseInsensitive) ||
               readFile(path, 4096).replace('\0', "").contains(scenarioFormatName);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

MainWindow::MainWindow()
    : m_bench(exampleScenario()), m_notices(new NoticeBar), m_files(*this, m_bench, *m_notices),
      m_exports(*this, m_bench, *m_notices)
{
    new GlossaryTips(this);
    setAcceptDrops(true);
    setMinimumSize(1180, 600);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, titleBarHeight)));
    connect(&m_bench.document, &Document::fileStateChanged, this, &MainWindow::showFileState);
    connect(&m_bench.document, &Document::noted, this, [this](const QString& text) {
        m_entryNote = text;
        m_notices->add({text});
    });
    connect(&m_bench.document, &Document::changed, this, [this] {
        if (!m_entryNote.isEmpty())
            m_notices->remove(std::exchange(m_entryNote, {}));
    });
    connect(&m_bench, &Workbench::importRequested, this, [this] { importUsage({}); });
    connect(&m_bench, &Workbench::editRefused, this, [this](const QString& message) {
        tell(this, QMessageBox::Information, tr("Nothing was changed."), message);
    });
    connect(&m_bench, &Workbench::unpinnedStateLeft, this, [this](const Scenario& left) {
        offerToPin(tr("The inputs that you switched away from are not pinned. Undo brings them back."), left);
    });
    connect(&m_bench.document, &Document::changed, this, [this] {
        if (m_offered && haveSameInputs(m_offered->state, m_bench.document.scenario()))
            m_notices->remove(std::exchange(m_offered, std::nullopt)->notice);
    });
    build();
}

void MainWindow::build()
{
    m_pages = new PageStack(m_bench);
    auto* sliderPanel = new SliderPanel(m_bench);
    setMenuBar(new MenuBar(*this));

    auto* top = new QVBoxLayout;
    top->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    top->setSpacing(cardGap / 2);
    top->addWidget(m_notices);
    auto* verdict = new VerdictCard(m_bench.document, m_bench.results);
    connect(verdict, &VerdictCard::explainRequested, &m_bench, &Workbench::explainRequested);
    top->addWidget(verdict);
    auto* page = new QWidget;
    setBackground(*page, theme().page);
    auto* pageColumn = new QVBoxLayout(page);
    pageColumn->setContentsMargins({});
    pageColumn->setSpacing(0);
    pageColumn->addLayout(top);
    pageColumn->addWidget(m_pages, 1);

    auto* body = new QHBoxLayout;
    body->addWidget(sliderPanel);
    body->addWidget(hairline(Qt::Vertical));
    body->addWidget(page, 1);
    const auto action = [this](const char* name) { return findChild<QAction*>(QLatin1String(name)); };
    m_showSliders = action("showRail");
    verdict->addAction(action("copyVerdict"));
    verdict->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* central = new QWidget;
    auto* column = new QVBoxLayout(central);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new HeaderBar(m_bench.document,
                                    {m_showSliders, action("undo"), action("redo"), action("new"), action("save"),
                                     action("present"), action("report")},
                                    m_pages->tabs()));
    column->addWidget(hairline(Qt::Horizontal));
    column->addLayout(body, 1);
    setCentralWidget(central);

    connect(m_showSliders, &QAction::toggled, sliderPanel, &QWidget::setVisible);
    showFileState();
}

void MainWindow::adopt(const Preferences& preferences)
{
    ValueBox::commitAll(*this);
    // After all that waits for the results, and after the menu that asked has closed: both are about to be deleted.
    m_bench.results.whenCurrent([this, preferences](const Evaluation&) {
        QTimer::singleShot(0, this, [this, preferences] { rebuild(preferences); });
    });
}

void MainWindow::rebuild(const Preferences& preferences)
{
    const PageStack::Page page = m_pages->current();
    const bool showsSliders = m_showSliders->isChecked();
    const bool isExample = !m_bench.document.undoStack().count() && m_bench.document.scenario() == exampleScenario();
    centralWidget()->hide();
    m_notices->setParent(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    delete menuWidget();

    preferences.store();
    preferences.apply();
    if (isExample && m_bench.document.origin().path.isEmpty() && m_bench.document.scenario() != exampleScenario())
        m_bench.document.replace(exampleScenario(), {});
    build();
    m_notices->restyle();
    m_pages->setCurrent(page);
    m_showSliders->setChecked(showsSliders);
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    restoreGeometry(settings.value(geometryKey).toByteArray());
    m_showSliders->setChecked(settings.value(slidersKey, true).toBool());
    m_pages->setCurrent(static_cast<PageStack::Page>(
        std::clamp<int>(settings.value(pageKey).toInt(), PageStack::Decide, PageStack::Migration)));
}

MainWindow::~MainWindow()
{
    // These refer to the document, which as a member would otherwise go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    m_bench.document.disconnect(this);
}

void MainWindow::start(const QString& path)
{
    // Whoever opens a file wants its verdict first.
    if (!path.isEmpty()) {
        m_pages->setCurrent(PageStack::Decide);
        m_files.open(path);
    }
    m_files.recover();
    m_bench.results.catchUp();
}

void MainWindow::importUsage(const QStringList& paths)
{
    if (!ValueBox::commitAll(*this))
        return;
    auto* dialog = new ImportDialog(m_bench, this);
    dialog->session().addPaths(paths);
    dialog->open();
}

void MainWindow::present()
{
    if (!ValueBox::commitAll(*this))
        return;
    auto* presentation = new Presentation(m_bench, this);
    connect(presentation, &Presentation::leftAt, this, [this](const Scenario& left) {
        offerToPin(tr("You moved the sliders while presenting. The scenario is as it was before."), left);
    });
    presentation->setGeometry(screen()->geometry());
    presentation->showFullScreen();
    presentation->activateWindow();
}

void MainWindow::offerToPin(const QString& notice, const Scenario& state)
{
    m_offered = {notice, state};
    m_notices->add({notice, tr("Pin them"), [this, state] {
                        m_bench.tryEdit(tr("Pin what-if"), [&](Scenario& scenario) {
                            addPin(scenario, suggestedPinName(state));
                            scenario.pins.back().state = stateOf(state);
                        });
                    }});
}

void MainWindow::showFileState()
{
    const QString& path = m_bench.document.origin().path;
    // Doubling the marker keeps one in a file's name as it is.
    const QString name = path.isEmpty() ? tr("Untitled") : oneLine(QFileInfo(path).fileName()).replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] – Rackoner").arg(name));
    setWindowModified(m_bench.document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // With nothing unsaved and no export under way, the answer comes at once. Otherwise it comes later, and closes the
    // window again.
    if (!m_mayClose) {
        m_exports.whenDone([this] {
            m_files.settleUnsavedWork([this] {
                m_mayClose = true;
                QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
            });
        });
    }
    event->setAccepted(m_mayClose);
    if (m_mayClose) {
        QSettings settings;
        settings.setValue(geometryKey, saveGeometry());
        settings.setValue(slidersKey, m_showSliders->isChecked());
        settings.setValue(pageKey, m_pages->current());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // As a copy, or the file manager would take the file away.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const QStringList paths = droppedFiles(*event->mimeData()); paths.size() == 1 && isScenario(paths.front()))
        m_files.open(paths.front());
    else
        importUsage(paths);
}

} // namespace rackoner
