#include "model/base/files.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/charts/chart.h"
#include "ui/inputs/track_slider.h"
#include "ui/style/style.h"
#include "ui/widgets/manual_dialog.h"
#include "ui/widgets/table.h"
#include "ui/window/page_stack.h"
#include "ui/window/preferences.h"

#include <QAbstractButton>
#include <QAbstractTextDocumentLayout>
#include <QAccessible>
#include <QComboBox>
#include <QDir>
#include <QDirIterator>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// The option that wins has a migration plan, so that its timeline is shown.
Scenario withEveryView()
{
    return with(withEverything(), "lease-burst.price_per_gpu_hour=2");
}

QList<QWidget*> tabStopsOf(const QWidget& window)
{
    QList<QWidget*> stops = window.findChildren<QWidget*>();
    stops.removeIf([&](const QWidget* widget) {
        return widget->window() != &window || !widget->isVisible() || !widget->isEnabled() ||
               !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy();
    });
    return stops;
}

bool isNamed(QWidget& widget)
{
    // Qt gives a list its value for a name, and leaves the label to a relation.
    QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&widget);
    return !widget.accessibleName().isEmpty() || !accessible->relations(QAccessible::Label).isEmpty() ||
           (!widget.inherits("QComboBox") && !accessible->text(QAccessible::Name).isEmpty());
}

/// The controls that have no name, or that Tab does not reach. Arrow keys move within a group of buttons.
QStringList faultsOf(QWidget& window, const QString& view)
{
    const QList<QWidget*> stops = tabStopsOf(window);
    QSet<const void*> missing;
    const auto identityOf = [](QWidget* widget) -> const void* {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        return button && button->group() ? static_cast<const void*>(button->group()) : widget;
    };
    for (QWidget* stop : stops)
        missing << identityOf(stop);
    // Tab also stops at each link in a text.
    constexpr int mostLinks = 100;
    for (qsizetype i = 0; i < stops.size() + mostLinks && !missing.isEmpty(); ++i) {
        QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : &window, Qt::Key_Tab);
        missing.remove(identityOf(QApplication::focusWidget()));
    }
    QStringList faults;
    for (QWidget* stop : stops) {
        const QString which = QStringList{view, stop->parent()->metaObject()->className(),
                                          stop->metaObject()->className(), stop->objectName()}
                                  .join(u' ');
        if (!isNamed(*stop))
            faults << which + " has no name";
        if (missing.contains(identityOf(stop)))
            faults << which + " is not reached";
    }
    return faults;
}

/// The labels and controls that have less room than their text needs, or that reach beyond what holds them.
QStringList clippedIn(QWidget& window, const QString& view)
{
    // A change of size climbs one layout at each turn of the event loop.
    for (int turn = 0; turn < 12; ++turn)
        QCoreApplication::processEvents();
    if (const QString folder = qEnvironmentVariable("RACKONER_PICTURES"); !folder.isEmpty())
        window.grab().save(folder + u'/' + view + ".png");
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool hasText =
            label || widget->inherits("QPushButton") || widget->inherits("QCheckBox") || widget->inherits("QTabBar");
        if (!hasText || !widget->isVisible() || widget->window() != &window)
            continue;
        const bool fits = label && label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                                     : widget->sizeHint().width() <= widget->width() ||
                                                           widget->property("text").toString().size() < 2;
        if (!fits || widget->mapTo(&window, widget->rect().topRight()).x() > window.width() ||
            widget->geometry().right() > widget->parentWidget()->width())
            clipped << QStringList{view, widget->objectName(), widget->property("text").toString().left(60)}.join(u' ');
    }
    return clipped;
}

/// Qt Test would cut a long message short.
qsizetype listed(const QStringList& faults)
{
    for (const QString& fault : faults)
        qInfo("%s", qPrintable(fault.simplified()));
    return faults.size();
}

QString cellsOf(const TextTable::Row& row)
{
    QStringList texts;
    for (const TextTable::Cell& cell : row.cells)
        texts << cell.text;
    return texts.join(u'|');
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { forgetPreferences(); }

    void everyControlIsNamedAndReachedByTab()
    {
        Driver app(withEveryView());
        app.click("runFold");
        app.click("moreFold");
        QStringList faults;
        app.forEachView([&](const QString& view) { faults << faultsOf(app.window, view); });
        app.forEachDialog([&](QDialog& dialog) {
            if (!qobject_cast<QFileDialog*>(&dialog))
                faults << faultsOf(dialog, dialog.windowTitle());
        });
        QCOMPARE(listed(faults), 0);
    }

    /// RACKONER_PICTURES names a folder for a picture of each view.
    void nothingIsClippedInAnyLanguage()
    {
        if (!QFontDatabase::hasFamily(fontFamilies().front()))
            QSKIP("The widths are those of Inter.");
        QStringList clipped;
        for (const Language language : {Language::English, Language::German, Language::French, Language::Japanese}) {
            Preferences{language, language == Language::French ? Scheme::Dark : Scheme::Light}.apply();
            Scenario scenario = withEveryView();
            scenario.report.language.reset();
            scenario.report.onePage = true;
            Driver app(scenario);
            app.window.resize(1366, 700);
            app.forEachView([&](const QString& view) { clipped << clippedIn(app.window, keyOf(language) + view); });
            int number = 0;
            app.forEachDialog([&](QDialog& dialog) {
                if (!qobject_cast<QFileDialog*>(&dialog))
                    clipped << clippedIn(dialog, keyOf(language) + "-dialog" + QString::number(++number));
            });
        }
        QCOMPARE(listed(clipped), 0);
    }

    void aSliderTellsAndTakesItsRealValue()
    {
        Driver app(simple());
        QAccessibleInterface* slider = QAccessible::queryAccessibleInterface(app.find<TrackSlider>("spendSlider"));
        QCOMPARE(slider->text(QAccessible::Name), "Monthly GPU spend");
        QCOMPARE(slider->text(QAccessible::Value), "$29,200");
        QCOMPARE(slider->valueInterface()->currentValue().toDouble(), 29'200);
        slider->valueInterface()->setCurrentValue(100'000);
        QCOMPARE(app.boxText("spendBox"), "$100,000");
    }

    void aFigureOfTheVerdictIsExplainedFromTheKeyboard()
    {
        Driver app(simple());
        app.find<LiveText>("figure0")->parentWidget()->setFocus();
        app.press(Qt::Key_Return);
        QVERIFY(app.window.findChild<QDialog*>());
    }

    void everyChartHasItsTable()
    {
        Driver app(withEveryView());
        QSet<QByteArray> kinds;
        const auto check = [&](const QString& view) {
            for (const Chart* chart : app.window.findChildren<Chart*>()) {
                const TextTable table = chart->isVisible() ? chart->table() : TextTable();
                QVERIFY2(!chart->isVisible() || (table.columns.size() > 1 && !table.rows.isEmpty()), qPrintable(view));
                if (chart->isVisible())
                    kinds << chart->metaObject()->className();
            }
        };
        app.forEachView(check);
        QCOMPARE(kinds.size(), 5);

        Driver hand(simple());
        hand.find<QComboBox>("leftChartChooser")->setCurrentText("Cumulative cash");
        hand.settle();
        hand.press(Qt::Key_T, Qt::ControlModifier);
        const TextTable cash = hand.find<Table>("tableOfChart")->text();
        QCOMPARE(cash.rows.size(), 13);
        const auto lease = std::ranges::find(cash.columns, "lease", &TextTable::Column::heading) - cash.columns.begin();
        QCOMPARE(cash.rows[2].cells[0].text + cash.rows[2].cells.value(lease).text, "Paid after 2 months$23,360");

        hand.window.findChild<QDialog*>()->reject();
        hand.find<QComboBox>("leftChartChooser")->setCurrentText("Cost by line");
        hand.settle();
        hand.trigger("showTable");
        QCOMPARE(cellsOf(hand.find<Table>("tableOfChart")->text().rows.at(1)),
                 "lease|$140,160|–|–|–|–|–|–|–|–|–|$140k");
    }

    void bothThemesHaveTheContrastOfLevelAA()
    {
        // WCAG's own extremes, and the lightest grey that passes on white.
        COMPARE_NEAR(contrastOf(Qt::black, Qt::white), 21, 1e-6);
        COMPARE_NEAR(contrastOf(QColor(0x767676), Qt::white), 4.54, 0.005);
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark}) {
            setScheme(scheme);
            const Theme& colors = theme();
            for (const QColor& ground :
                 {colors.card, colors.page, colors.accentWash, colors.goodWash, colors.cautionWash, colors.badWash}) {
                for (const QColor& ink :
                     {colors.text, colors.muted, colors.accent, colors.good, colors.caution, colors.bad})
                    QVERIFY2(contrastOf(ink, ground) >= 4.5, qPrintable(ink.name() + ground.name()));
            }
            QVERIFY(contrastOf(colors.faint, colors.card) >= 3 && contrastOf(colors.faint, colors.page) >= 3);
            for (const QColor option : colors.options)
                QVERIFY2(contrastOf(option, colors.card) >= 3 && contrastOf(inkOn(option), option) >= 4.5,
                         qPrintable(option.name()));
            for (const QRgb part : {0xffffffU, 0xd8c08aU, 0x27365cU, 0U})
                QVERIFY(contrastOf(legible(part), colors.card) >= 3);
            const OnPaper paper;
            QCOMPARE(theme().card, Qt::white);
        }
    }

    void switchingLanguageAndThemeKeepsTheWork()
    {
        Driver app(simple());
        app.press(Qt::Key_4, Qt::ControlModifier);
        app.type("utilizationBox", "40", Driver::Enter::No);
        emit app.find<QMenu>("languages")->aboutToShow();
        app.trigger("de");
        QTRY_COMPARE(app.find<QTabBar>("pages")->tabText(PageStack::Money), "Geld");
        app.trigger("dark");
        QTRY_VERIFY(app.window.palette().window().color().lightness() < 64);
        app.settle();
        QCOMPARE(app.window.pages().current(), PageStack::Money);
        QVERIFY(!app.text("headline").isEmpty());
        QCOMPARE(app.scenario().workloads[0].utilization, 0.4);
        app.type("utilizationBox", "62,5");
        QCOMPARE(app.scenario().workloads[0].utilization, 0.625);
        app.type("spendBox", "1.200,50");
        COMPARE_MONEY(app.scenario().workloads[0].averageGpus * 730 * 5, 1200.5);
        for (int i = 0; i < 3; ++i)
            app.trigger("undo");
        QVERIFY(app.scenario() == simple());
    }

    void theWindowComesBackAsItWasLeft()
    {
        {
            Driver app;
            app.press(Qt::Key_F9);
            app.press(Qt::Key_5, Qt::ControlModifier);
            app.window.resize(1200, 640);
            QVERIFY(app.window.close());
        }
        Driver app;
        app.window.restoreLayout();
        QCOMPARE(app.window.height(), 640);
        QCOMPARE(app.window.pages().current(), PageStack::Risk);
        QVERIFY(!app.find<QWidget>("rail")->isVisible());
    }

    void theManualOpensAtThePagesTopic()
    {
        Driver app;
        QStringList headings;
        for (int page = PageStack::Decide; page <= PageStack::Migration; ++page) {
            app.window.pages().setCurrent(static_cast<PageStack::Page>(page));
            app.trigger("manual");
            headings << app.find<QTextBrowser>("manualText")->textCursor().block().text();
        }
        QCOMPARE(headings, QStringList({"The sliders", "What we have", "Comparing quotes", "The Money page",
                                        "The Risk page", "Pins", "Reliability", "Migration"}));
        app.type("manualSearch", "mig slice");
        QCOMPARE(app.find<QTextBrowser>("manualText")->textCursor().selectedText(), "MIG slice");

        auto* manual = app.window.findChild<ManualDialog*>();
        const auto* text = app.find<QTextBrowser>("manualText");
        const QSignalSpy layouts(text->document()->documentLayout(), &QAbstractTextDocumentLayout::update);
        QVERIFY(manual->follow(QUrl("/reference/file-format.md")));
        QVERIFY2(layouts.size() < 100, "The page is laid out again for each cell of its tables.");
        QVERIFY(manual->follow(QUrl("/manual/guide.md#charts")));
        QVERIFY(text->verticalScrollBar()->value() > 0 && text->viewport()->rect().intersects(text->cursorRect()));

        for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); pages.hasNext();) {
            const QString page = pages.next().mid(8);
            for (const auto& link : QRegularExpression(R"(\]\(([^)]+\.md[^)]*|#[^)]+)\))")
                                        .globalMatch(QString::fromUtf8(readResource("manual" + page))))
                QVERIFY2(manual->follow(QUrl(page)) && manual->follow(QUrl(link.captured(1))),
                         qPrintable(page + link.captured()));
        }
    }
};

RACKONER_SUITE(AccessTest)
#include "access_test.moc"
