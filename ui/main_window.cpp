#include "ui/main_window.h"

#include "model/report/comparison.h"
#include "model/scenario/pins.h"
#include "model/scenario/text.h"
#include "model/storage/files.h"
#include "model/storage/scenario_file.h"
#include "ui/dialogs/messages.h"
#include "ui/document/recent_files.h"
#include "ui/import/import_dialog.h"
#include "ui/pages/header_bar.h"
#include "ui/pages/page_stack.h"
#include "ui/pages/presentation.h"
#include "ui/pages/rail.h"
#include "ui/pages/verdict_card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/value_box.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace rackoner {
namespace {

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
      m_exports(*this, m_bench, *m_notices), m_pages(new PageStack(m_bench))
{
    auto* rail = new Rail(m_bench);
    addFileMenu();
    addEditMenu();
    addViewMenu(rail);
    addWhatIfMenu();
    addHelpMenu();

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
    body->addWidget(rail);
    body->addWidget(hairline(Qt::Vertical));
    body->addWidget(page, 1);
    const auto action = [this](const char* name) { return findChild<QAction*>(QLatin1String(name)); };
    verdict->addAction(action("copyVerdict"));
    verdict->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* central = new QWidget;
    auto* column = new QVBoxLayout(central);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new HeaderBar(m_bench.document,
                                    {action("showRail"), action("undo"), action("redo"), action("new"), action("save"),
                                     action("present"), action("report")},
                                    m_pages->tabs()));
    column->addWidget(hairline(Qt::Horizontal));
    column->addLayout(body, 1);
    setCentralWidget(central);

    setAcceptDrops(true);
    setMinimumSize(1180, 600);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    connect(&m_bench.document, &Document::fileStateChanged, this, &MainWindow::showFileState);
    connect(&m_bench, &Workbench::importRequested, action("import"), &QAction::trigger);
    connect(&m_bench, &Workbench::editRefused, this, [this](const QString& message) {
        tell(this, QMessageBox::Information, tr("Nothing was changed."), message);
    });
    connect(&m_bench, &Workbench::unpinnedStateLeft, this, [this](const Scenario& left) {
        offerToPin(tr("The inputs that you switched away from are not pinned. Undo brings them back."), left);
    });
    showFileState();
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
    if (!path.isEmpty())
        m_files.open(path);
    m_files.recover();
    m_bench.results.catchUp();
}

QAction* MainWindow::addMenuAction(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                                   const std::function<void()>& action)
{
    QAction* made = menu.addAction(text, keys, this, action);
    made->setObjectName(QLatin1String(name));
    return made;
}

void MainWindow::addFileMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    addMenuAction(menu, "new", tr("&New…"), QKeySequence::New, [this] { m_files.startNew(); });
    addMenuAction(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { m_files.chooseAndOpen(); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    addMenuAction(menu, "library", tr("&Library…"), Qt::CTRL | Qt::Key_L, [this] { m_files.showLibrary(); });
    addMenuAction(menu, "import", tr("&Measure Demand from Files…"), Qt::CTRL | Qt::Key_I, [this] { importUsage({}); });
    menu.addSeparator();
    addMenuAction(menu, "save", tr("&Save"), QKeySequence::Save, [this] { m_files.save(); });
    addMenuAction(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { m_files.saveAs(); });
    menu.addSeparator();
    addMenuAction(menu, "report", tr("&Board Report…"), Qt::CTRL | Qt::Key_R, [this] { m_exports.showReport(); });
    addMenuAction(menu, "print", tr("&Print the Board Report…"), QKeySequence::Print, [this] { m_exports.print(); });
    addMenuAction(menu, "workbook", tr("Export the &Workbook…"), {}, [this] { m_exports.saveWorkbook(); });
    addMenuAction(menu, "ledgerCsv", tr("Export the Ledger as &CSV…"), {}, [this] { m_exports.saveLedger(); });
    menu.addSeparator();
    addMenuAction(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { m_files.open(path); });
    menu.setEnabled(!menu.isEmpty());
}

void MainWindow::addEditMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_bench.document.undoStack().createUndoAction(this);
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = m_bench.document.undoStack().createRedoAction(this);
    redo->setObjectName("redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    addMenuAction(menu, "copyVerdict", tr("Copy the &Verdict"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                  [this] { m_exports.copyVerdict(); });
}

void MainWindow::addViewMenu(QWidget* rail)
{
    QAction* showRail = menuBar()->addMenu(tr("&View"))->addAction(tr("Show the &Sliders"), Qt::Key_F9);
    showRail->setObjectName("showRail");
    showRail->setCheckable(true);
    showRail->setChecked(true);
    connect(showRail, &QAction::toggled, rail, &QWidget::setVisible);
}

void MainWindow::addWhatIfMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&What-ifs"));
    addMenuAction(menu, "pin", tr("&Pin What-if"), Qt::CTRL | Qt::Key_D, [this] {
        if (ValueBox::commitAll(*this))
            m_bench.pinNow();
    });
    addMenuAction(menu, "present", tr("P&resent"), Qt::Key_F5, [this] { present(); });
    menu.addSeparator();

    QList<QAction*> pins;
    for (int i = 0; i < maxPins; ++i) {
        const QKeySequence keys = i < 9 ? QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + i)) : QKeySequence();
        pins << addMenuAction(menu, "switchToPin", {}, keys,
                              [this, i] { m_bench.switchTo(m_bench.document.scenario().pins[i]); });
    }
    const auto showPins = [this, pins] {
        const QList<Pin>& all = m_bench.document.scenario().pins;
        for (int i = 0; i < maxPins; ++i) {
            pins[i]->setVisible(i < all.size());
            pins[i]->setText(i < all.size() ? withoutMnemonics(oneLine(all[i].name)) : QString());
        }
    };
    showPins();
    connect(&m_bench.document, &Document::changed, this, showPins);
    connect(&m_bench.document, &Document::changed, this, [this] {
        if (m_offered && haveSameInputs(m_offered->state, m_bench.document.scenario()))
            m_notices->remove(std::exchange(m_offered, std::nullopt)->notice);
    });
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

void MainWindow::addHelpMenu()
{
    addMenuAction(*menuBar()->addMenu(tr("&Help")), "about", tr("&About Rackoner"), {}, [this] {
        tell(
            this, QMessageBox::NoIcon, tr("Rackoner %1").arg(QApplication::applicationVersion()),
            tr("Compares renting, committing to, leasing and owning GPUs, for the same useful work. Costs are before tax and financing.\n\n"
               "Free software under the GNU General Public License, version 3, with no warranty. Built with Qt and QCustomPlot."));
    });
}

void MainWindow::showFileState()
{
    const QString& path = m_bench.document.origin().path;
    // Doubling the marker keeps one in a file's name as it is.
    const QString name = path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName().replace("[*]", "[*][*]");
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
