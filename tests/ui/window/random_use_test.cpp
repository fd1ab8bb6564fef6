#include "model/analysis/fleet/plan_choices.h"
#include "model/scenario/inputs/validation.h"
#include "model/start/starter.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/charts/chart.h"
#include "ui/inputs/track_slider.h"
#include "ui/widgets/table.h"
#include "ui/widgets/value_box.h"
#include "ui/window/page_stack.h"
#include "ui/window/preferences.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QPushButton>
#include <QTabBar>

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// It leaves its choices to the search, and is still quick to rank.
Scenario smallFleet()
{
    return withChoicesFreed(
        twoWorkloads("finance.demand_uncertainty=25% today=lease,cloud lease.capacity_gpus=8 lease.months_left=5"),
        true);
}

/// Works the window at random, with whatever is on the screen.
class Monkey {
public:
    Monkey(Driver& app, quint32 seed) : m_app(app), m_random(seed) {}

    void step()
    {
        const int what = m_random.bounded(100);
        if (what < 18)
            withOne<QTabBar>([&](QTabBar& tabs) { tabs.setCurrentIndex(m_random.bounded(tabs.count())); });
        else if (what < 30)
            withOne<TrackSlider>([&](TrackSlider& slider) {
                QTest::keyClick(&slider,
                                anyOf({Qt::Key_Left, Qt::Key_Right, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home}));
            });
        else if (what < 50)
            withOne<ValueBox>([&](ValueBox& box) { type(box); });
        else if (what < 66)
            withOne<QAbstractButton>([&](QAbstractButton& button) { press(button); });
        else if (what < 76)
            withOne<QComboBox>([&](QComboBox& list) {
                QTest::keyClick(&list, anyOf({Qt::Key_Up, Qt::Key_Down, Qt::Key_End}));
            });
        else if (what < 80)
            withOne<Table>([&](Table& table) { clickIn(*table.viewport()); });
        else if (what < 83)
            withOne<Chart>([&](Chart& chart) { m_random.bounded(2) ? clickIn(chart) : chart.showTable(); });
        else if (what < 99)
            m_app.window.findChild<QAction*>(QString(anyOf({"undo", "undo", "redo", "pin"})))->trigger();
        else
            m_app.window.adopt(
                {static_cast<Language>(m_random.bounded(languageCount)), static_cast<Scheme>(m_random.bounded(2))});

        // Most steps come while results are still on their way.
        if (m_random.bounded(4) == 0)
            m_app.settle();
        QTest::qWait(1);
        for (QDialog* dialog : m_app.window.findChildren<QDialog*>())
            dialog->reject();
    }

private:
    template <typename T>
    T anyOf(std::initializer_list<T> choices)
    {
        return *(choices.begin() + m_random.bounded(countOf(choices)));
    }

    template <typename Widget>
    void withOne(const std::function<void(Widget&)>& act)
    {
        QList<Widget*> all = m_app.window.centralWidget()->findChildren<Widget*>();
        all.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        if (!all.isEmpty())
            act(*all[m_random.bounded(countOf(all))]);
    }

    void type(ValueBox& box)
    {
        box.selectAll();
        QTest::keyClicks(&box,
                         anyOf({"0", "1", "3", "8", "24", "65", "0.5", "2,5", "180k", "-1", "1e99", "<b>&", " "}));
        QTest::keyClick(&box, Qt::Key_Return);
        QTest::keyClick(&box, Qt::Key_Escape);
    }

    /// Not one that waits in a menu, or that leaves the window.
    void press(QAbstractButton& button)
    {
        const auto* push = qobject_cast<QPushButton*>(&button);
        if ((!push || !push->menu()) && !button.parent()->inherits("rackoner::HeaderBar"))
            button.click();
    }

    void clickIn(QWidget& widget)
    {
        QTest::mouseClick(&widget, Qt::LeftButton, {},
                          {m_random.bounded(widget.width() + 1), m_random.bounded(widget.height() + 1)});
    }

    Driver& m_app;
    QRandomGenerator m_random;
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { forgetPreferences(); }

    /// RACKONER_ROUNDS asks for more rounds, each with its own seed.
    void anyUseCanBeSavedAndUndone()
    {
        for (int round = 1; round <= std::max(2, qEnvironmentVariableIntValue("RACKONER_ROUNDS")); ++round) {
            qInfo("Seed %d", round);
            const Scenario start = round % 2 == 1 ? withEverything()
                                   : round == 2   ? smallFleet()
                                                  : fromTemplate("mixed-fleet");
            Driver app(start);
            app.waitsForTracks = false;
            Monkey monkey(app, round);
            for (int step = 0; step < 200; ++step) {
                monkey.step();
                QCOMPARE(errorOf([&] { validate(app.scenario()); }), "");
            }
            app.settle();
            const Scenario end = app.scenario();
            QVERIFY(end != start);
            QVERIFY(readScenario(writeScenario(end, {})).scenario == asSaved(end));
            QVERIFY(app.window.results().evaluation()->scenario == end);

            QUndoStack& undo = app.document().undoStack();
            const int reached = undo.index();
            undo.setIndex(0);
            QVERIFY(app.scenario() == start);
            undo.setIndex(reached);
            QVERIFY(app.scenario() == end);
        }
    }
};

RACKONER_SUITE(RandomUseTest)

#include "random_use_test.moc"
