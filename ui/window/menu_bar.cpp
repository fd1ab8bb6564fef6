#include "ui/window/menu_bar.h"

#include "model/base/text.h"
#include "model/scenario/edits/pins.h"
#include "ui/charts/chart.h"
#include "ui/document/recent_files.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/manual_dialog.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/value_box.h"
#include "ui/window/main_window.h"
#include "ui/window/page_stack.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QToolTip>

namespace rackoner {

MenuBar::MenuBar(MainWindow& window) : m_window(window), m_bench(window.bench())
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addWhatIfMenu();
    addHelpMenu();
}

QAction* MenuBar::addMenuAction(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& action)
{
    QAction* made = menu.addAction(text, keys, this, action);
    made->setObjectName(QLatin1String(name));
    return made;
}

void MenuBar::addFileMenu()
{
    QMenu& menu = *addMenu(tr("&File"));
    addMenuAction(menu, "new", tr("&New…"), QKeySequence::New, [this] { m_window.files().startNew(); });
    addMenuAction(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { m_window.files().chooseAndOpen(); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    addMenuAction(menu, "library", tr("&Library…"), Qt::CTRL | Qt::Key_L, [this] { m_window.files().showLibrary(); });
    addMenuAction(menu, "import", tr("&Measure Demand from Files…"), Qt::CTRL | Qt::Key_I,
                  [this] { m_window.importUsage({}); });
    menu.addSeparator();
    addMenuAction(menu, "save", tr("&Save"), QKeySequence::Save, [this] { m_window.files().save(); });
    addMenuAction(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                  [this] { m_window.files().saveAs(); });
    menu.addSeparator();
    addMenuAction(menu, "report", tr("&Board Report…"), Qt::CTRL | Qt::Key_R,
                  [this] { m_window.exports().showReport(); });
    addMenuAction(menu, "print", tr("&Print the Board Report…"), QKeySequence::Print,
                  [this] { m_window.exports().print(); });
    addMenuAction(menu, "brief", tr("Copy for O&utsiders…"), {}, [this] { m_window.exports().showBrief(); });
    addMenuAction(menu, "workbook", tr("Export the &Workbook…"), {}, [this] { m_window.exports().saveWorkbook(); });
    addMenuAction(menu, "ledgerCsv", tr("Export the Ledger as &CSV…"), {}, [this] { m_window.exports().saveLedger(); });
    menu.addSeparator();
    addMenuAction(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_window.close(); });
}

void MenuBar::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                       [this, path] { m_window.files().open(path); });
    menu.setEnabled(!menu.isEmpty());
}

void MenuBar::addEditMenu()
{
    QMenu& menu = *addMenu(tr("&Edit"));
    QAction* undo = m_bench.document.undoStack().createUndoAction(this);
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = m_bench.document.undoStack().createRedoAction(this);
    redo->setObjectName("redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    addMenuAction(menu, "copyVerdict", tr("Copy the &Verdict"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                  [this] { m_window.exports().copyVerdict(); });
}

template <typename Enum>
void MenuBar::addPreference(QMenu& menu, std::optional<Enum> Preferences::*member, const QStringList& labels)
{
    auto* group = new QActionGroup(&menu);
    const std::optional<Enum> chosen = Preferences::stored().*member;
    const auto add = [&](const char* name, const QString& label, std::optional<Enum> value) {
        QAction* action = addMenuAction(menu, name, label, {}, [this, member, value] {
            Preferences preferences = Preferences::stored();
            preferences.*member = value;
            m_window.adopt(preferences);
        });
        action->setCheckable(true);
        action->setChecked(value == chosen);
        group->addAction(action);
    };
    add("asTheSystem", tr("As the System"), std::nullopt);
    for (int i = 0; i < countOf(labels); ++i)
        add(choicesOf(Enum{})[i].key, labels[i], static_cast<Enum>(i));
}

void MenuBar::addViewMenu()
{
    QMenu& menu = *addMenu(tr("&View"));
    QAction* showSliders = menu.addAction(tr("Show the &Sliders"), Qt::Key_F9);
    showSliders->setObjectName("showRail");
    showSliders->setCheckable(true);
    showSliders->setChecked(true);
    addMenuAction(menu, "showTable", tr("Show the Chart as a &Table"), Qt::CTRL | Qt::Key_T,
                  [this] { showChartTable(); });
    menu.addSeparator();
    addPreference(*menu.addMenu(tr("T&heme")), &Preferences::scheme, labelsOf(choicesOf(Scheme{})));
    // Only once it is opened, since the names come from all the translations.
    QMenu* languages = menu.addMenu(tr("&Language"));
    languages->setObjectName("languages");
    const auto fill = [this, languages] {
        QStringList names;
        for (int i = 0; i < languageCount; ++i)
            names << ownNameOf(static_cast<Language>(i));
        addPreference(*languages, &Preferences::language, names);
    };
    connect(languages, &QMenu::aboutToShow, this, fill, Qt::SingleShotConnection);
}

void MenuBar::showChartTable()
{
    QList<Chart*> charts = m_window.centralWidget()->findChildren<Chart*>();
    charts.removeIf([](const Chart* chart) { return !chart->isVisible(); });
    std::ranges::stable_sort(charts, std::greater(), &QWidget::hasFocus);
    if (charts.isEmpty())
        tell(&m_window, QMessageBox::Information, tr("This view has no chart."), {});
    else
        charts.front()->showTable();
}

void MenuBar::addWhatIfMenu()
{
    QMenu& menu = *addMenu(tr("&What-ifs"));
    addMenuAction(menu, "pin", tr("&Pin What-if"), Qt::CTRL | Qt::Key_D, [this] {
        // The list of pins may be out of view.
        if (ValueBox::commitAll(m_window) && m_bench.pinNow())
            QToolTip::showText(
                mapToGlobal(rect().bottomLeft() + QPoint(0, 30)),
                toolTipOf(tr("Pinned as “%1”.").arg(oneLine(m_bench.document.scenario().pins.back().name))), this, {},
                3000);
    });
    addMenuAction(menu, "present", tr("P&resent"), Qt::Key_F5, [this] { m_window.present(); });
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
}

void MenuBar::addHelpMenu()
{
    QMenu& menu = *addMenu(tr("&Help"));
    addMenuAction(menu, "manual", tr("&Manual"), Qt::Key_F1,
                  [this] { ManualDialog::showTopic(m_window, m_window.pages().topic()); });
    addMenuAction(menu, "firstDecision", tr("Your &First Decision"), {},
                  [this] { ManualDialog::showTopic(m_window, "manual/first-decision.md"); });
    addMenuAction(menu, "glossary", tr("&Glossary"), {},
                  [this] { ManualDialog::showTopic(m_window, "manual/glossary.md"); });
    addMenuAction(menu, "keys", tr("&Keys"), {},
                  [this] { ManualDialog::showTopic(m_window, "manual/settings.md#keyboard"); });
    addMenuAction(menu, "toolTip", tr("&Describe the Focused Control"), Qt::SHIFT | Qt::Key_F1, showFocusedToolTip);
    menu.addSeparator();
    addMenuAction(menu, "about", tr("&About Rackoner"), {}, [this] {
        tell(
            &m_window, QMessageBox::NoIcon, tr("Rackoner %1").arg(QApplication::applicationVersion()),
            tr("Compares renting, committing to, leasing and owning GPUs, for the same useful work.\n\n"
               "Free software under the GNU General Public License, version 3, with no warranty. Built with Qt and QCustomPlot."));
    });
}

} // namespace rackoner
