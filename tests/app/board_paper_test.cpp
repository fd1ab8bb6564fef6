#include "model/decision/proposed_plan.h"
#include "model/export/board_report/report_facts.h"
#include "model/start/starter.h"
#include "model/storage/scenario_file.h"
#include "model/text/resolution_text.h"
#include "tests/support/programs.h"
#include "tests/support/rounds.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

class BoardPaperTest : public QObject {
    Q_OBJECT

private slots:
    void everyTemplateFitsEightPages()
    {
        const QList<ScenarioTemplate> all = scenarioTemplates();
        for (const ScenarioTemplate& each : all.mid(0, roundsOf(countOf(all)))) {
            // The longest language, on the shortest paper.
            QCOMPARE(write(fromTemplate(each.id), {"--language", "de", "--paper", "letter"}).err, "");
            QVERIFY2(pdfText(pdf(), 1).contains(QRegularExpression("Seite 1 von [4-8]\\b")), qPrintable(each.id));
        }
    }

    void theResolutionStartsComplete()
    {
        // 8 GPUs at $2 for 24 months are 280,320, and the move 10,000. After 12 months, half of 140,160 gets us out.
        Scenario scenario = leasing("lease.provider=Acme lease.setup_cost=10k lease.exit_fee_share=50%");
        write(scenario);
        for (const char* part :
             {"Lease 8 GPUs from Acme for 24 months from January 2027", "Counterparty: Acme. Price: $2 a GPU-hour.",
              "Sum not to exceed: $320,000, which is $290k at that price plus a contingency of 10%. It covers",
              "Who may sign: the chief financial officer.", "Conditions: We get a written quote",
              "Leaving the contract in January 2028 would cost $70.1k",
              "needs up to $10.0k more cash than staying put"})
            VERIFY_CONTAINS(pdfText(pdf(), 1), part);

        scenario.report.proposal = {.counterparty = "Acme Ltd",
                                    .signatory = "any two directors",
                                    .contingency = 0,
                                    .conditions = "Legal agrees.",
                                    .background = "Bills <b>rose</b>.",
                                    .sourceOfFunds = "Series B.",
                                    .ownRisks = "Acme is young.\nSo are we.",
                                    .nextSteps = "Sign soon."};
        write(scenario);
        QVERIFY(loadScenario(file()).scenario == asSaved(scenario));
        for (const char* part : {"Counterparty: Acme Ltd.", "exceed: $291,000", "sign: any two directors.",
                                 "Conditions: Legal agrees.", "Background Bills <b>rose</b>.",
                                 "Source of funds Series B.", "Acme is young. So are we.", "Next steps Sign soon."})
            VERIFY_CONTAINS(pdfText(pdf()), part);
        write(scenario, {"--sections", "options"});
        for (const char* part : {"Source of funds Series B.", "Other risks that we see Acme is young."})
            VERIFY_CONTAINS(pdfText(pdf()), part);
    }

    void theSumPaysForThePriceThatTheResolutionNames()
    {
        // The plan expects $1.80 after a year. 8 GPUs at $2 for 24 months are 280,320.
        const Evaluation evaluation = evaluate(leasing("finance.price_trend=-10% lease.signature_month=12"));
        COMPARE_MONEY(evaluation.options[Lease].statement.committed, 0.9 * 280'320);
        COMPARE_MONEY(authorityFor(evaluation, Lease).sum, 280'320);
    }

    void theResolutionHasAllThatItsSumFollowsFrom()
    {
        // $11,680 a month: three at half, nine in full and twelve at 90%.
        write(leasing("lease.price_steps=12:90% lease.ramp=0:50%;3:100% lease.overflow=cloud"), {"--one-page"});
        for (const char* part : {"Of that price, we pay 90% after 12 months.",
                                 "pay for 50% at first and 100% after 3 months.", "which is $249k at that price"})
            VERIFY_CONTAINS(pdfText(pdf()), part);
    }

    void theVerdictChangesWhereTheSliderSaysItDoes()
    {
        const Scenario scenario = guidedStart();
        const ReportFacts facts = gatherFacts(scenario, QDate(2026, 12, 15)).value_or(ReportFacts());
        QVERIFY(facts.track.size() > 1);
        QVERIFY(facts.track ==
                tracks(scenario, {}, sliderScales(scenario, 0)).segments[facts.curves.front().request.slider]);
    }

    void usageIsNotPassedOffAsTheBill()
    {
        // Some of this fleet's hours run on its own hardware, for which no bill comes.
        write(fromTemplate("mixed-fleet"));
        VERIFY_CONTAINS(pdfText(pdf()), "a month, which can differ from our bill.");
    }

    void aPlanWithNoContractGetsABudget()
    {
        // Twelve months of 8 GPUs at $4, out of 24.
        const Evaluation evaluation = evaluate(leasing("lease.ruled_out=No"));
        const Authority authority = authorityFor(evaluation, Spot);
        QCOMPARE(authority.months, 12);
        COMPARE_MONEY(authority.sum, 280'320);
        COMPARE_MONEY(authority.limit, 309'000);
    }

    void anotherPlanNeedsAReasonAndStatesItsPremium()
    {
        VERIFY_CONTAINS(write(leasing(), {"--propose", "spot"}).err, "give the board your reason");
        VERIFY_CONTAINS(write(leasing(), {"--propose", "own", "--reason", "x"}).err, "which the requirements exclude");
        VERIFY_CONTAINS(write(leasing(), {"--propose", "gone", "--reason", "x"}).err, "no such plan");
        write(leasing(), {"--propose", "spot", "--reason", "We may be sold."});
        const QString text = pdfText(pdf(), 1);
        for (const char* part :
             {"Move to spot in January 2027", "$561k Present cost", "$140k Saved against today",
              "We may be sold. For that we pay a premium of $280k, or 100%, over the cheapest plan, “lease”."})
            VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains("The runner-up"));
    }

    void ownWordingIsNeverPrintedBesideOtherFigures()
    {
        Scenario scenario = leasing();
        scenario.report.proposal.wording = "Resolved: up to $309,000.";
        scenario.report.proposal.wordingFor = resolutionStamp(evaluate(scenario), Lease, Calendar(scenario, {}));
        write(scenario, {"--one-page"});
        VERIFY_CONTAINS(pdfText(pdf()), "from January 2027 Resolved: up to $309,000. $280k");
        for (const char* change : {"lease.price_per_gpu_hour=2.1", "lease.signature_month=1"})
            VERIFY_CONTAINS(write(scenario, {"--set", change}).err, "changed since you wrote the resolution");
    }

    void pageOneDoesNotArgueAgainstItself()
    {
        // Half of the lease would be idle, and the peaks could go to spot.
        write(leasing("w.utilization=25% spot.price_per_gpu_hour=6"));
        VERIFY_CONTAINS(pdfText(pdf()), "What could lower the cost further");
        QVERIFY(!pdfText(pdf(), 1).contains("cheaper plan"));
    }

    void pageOneOwnsUpToAMoveThatIsStillToBeMade()
    {
        write(leasing(
            "compliance=contract lease.meets=contract lease.capacity_gpus=8 today=lease,cloud lease.lead_months=3 lease.starts_in_months=3"));
        VERIFY_CONTAINS(pdfText(pdf(), 1), "some work fails the requirements for 3 more months");
    }

    void appendicesComeOnRequestWithContents()
    {
        const Scenario buying = simple();
        QCOMPARE(write(buying, {"--json"}).json()["suggested_appendices"].toArray(), QJsonArray{"accounts"});
        const QString usual = pdfText(pdf());
        QVERIFY(!usual.contains("Contents") && !usual.contains("Appendix"));
        VERIFY_CONTAINS(usual, "Payback The time from which");
        QVERIFY(!usual.contains("Goodput"));

        write(buying, {"--appendices", "suggested,method"});
        const int page =
            QRegularExpression(R"(Accounts and funding (?:A )?(\d+))").match(pdfText(pdf(), 2)).captured(1).toInt();
        QVERIFY(page > 2);
        VERIFY_CONTAINS(pdfText(pdf(), page), "Appendix: Accounts and funding");
        VERIFY_CONTAINS(pdfText(pdf()), "Appendix: Method and limits");
    }

    void theTableOfAssumptionsMarksQuotesAndGuesses()
    {
        Scenario scenario = leasing();
        scenario.options[Lease].sources["price_per_gpu_hour"] = {Origin::Entered};
        scenario.options[Spot].sources["price_per_gpu_hour"] = {Origin::Estimate};
        write(scenario, {"--sections", "key_assumptions"});
        VERIFY_CONTAINS(pdfText(pdf(), 2), "Price $2 a GPU-hour ✓ $5 a GPU-hour $4 a GPU-hour *");
    }

private:
    static Scenario leasing(const QString& settings = {})
    {
        return simple("first_month=2027-01 finance.horizon_months=24 lease.term_months=24 own.ruled_out=No " +
                      settings);
    }

    QString file() const { return m_folder.filePath("plan.rackoner"); }
    QString pdf() const { return m_folder.filePath("paper.pdf"); }

    Run write(const Scenario& scenario, const QStringList& flags = {})
    {
        saveScenario(file(), scenario, {});
        return run(QStringList{"export", file(), "--output", pdf()} + flags);
    }

    QTemporaryDir m_folder;
};

RACKONER_SUITE(BoardPaperTest)
#include "board_paper_test.moc"
