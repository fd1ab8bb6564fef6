#include "ui/dialogs/report/report_controls.h"

#include "model/base/error.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>

namespace rackoner {

ReportControls::ReportControls(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(700);
    connect(&m_typingPause, &QTimer::timeout, this, &ReportControls::commit);
}

void ReportControls::edit(const Change& change)
{
    m_document.edit(tr("Board report"), [&](Scenario& scenario) { change(scenario.report); });
}

bool ReportControls::tryEdit(const Change& change)
{
    try {
        edit(change);
        emit problemChanged({});
        return true;
    } catch (const Error& error) {
        emit problemChanged(error.message());
        return false;
    }
}

bool ReportControls::commit()
{
    m_typingPause.stop();
    bool isTaken = true;
    for (const auto& [box, words] : m_paragraphs) {
        if (!box->document()->isModified())
            continue;
        const bool isValid =
            tryEdit([text = box->toPlainText(), into = words](ReportSettings& report) { into.in(report) = text; });
        box->document()->setModified(!isValid);
        isTaken = isTaken && isValid;
    }
    return isTaken;
}

void ReportControls::follow(const std::function<void(const ReportSettings&)>& show)
{
    show(m_document.scenario().report);
    connect(&m_document, &Document::changed, this, [this, show] { show(m_document.scenario().report); });
}

ValueBox* ReportControls::makeBox(const char* name, const ValueBox::Commit& commit) const
{
    auto* box = new ValueBox(commit);
    box->setObjectName(QLatin1String(name));
    box->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(box, &ValueBox::problemChanged, this, &ReportControls::problemChanged);
    return box;
}

ValueBox* ReportControls::makeLine(const char* name, Words words)
{
    ValueBox* box = makeBox(
        name, [this, words](const QString& text) { edit([&](ReportSettings& report) { words.in(report) = text; }); });
    follow([box, words](const ReportSettings& report) { box->showValue(words.in(report)); });
    return box;
}

QPlainTextEdit* ReportControls::makeParagraphs(const char* name, Words words, const QString& placeholder)
{
    auto* box = new QPlainTextEdit;
    box->setObjectName(QLatin1String(name));
    box->setPlaceholderText(placeholder);
    box->setTabChangesFocus(true);
    box->setFixedHeight(72);
    follow([box, words](const ReportSettings& report) {
        if (!box->document()->isModified() && box->toPlainText() != words.in(report))
            box->setPlainText(words.in(report));
    });
    m_paragraphs.emplace_back(box, words);
    connect(box, &QPlainTextEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    return box;
}

QComboBox* ReportControls::makeList(const char* name, const QStringList& items,
                                    const std::function<int(const ReportSettings&)>& get,
                                    const std::function<void(ReportSettings&, int)>& set)
{
    auto* list = new QComboBox;
    list->setObjectName(QLatin1String(name));
    list->addItems(items);
    follow([list, get](const ReportSettings& report) { list->setCurrentIndex(get(report)); });
    connect(list, &QComboBox::activated, this,
            [this, set](int index) { tryEdit([&](ReportSettings& report) { set(report, index); }); });
    return list;
}

QCheckBox* ReportControls::makeCheck(const QString& name, const QString& text,
                                     const std::function<bool(const ReportSettings&)>& get,
                                     const std::function<void(ReportSettings&, bool)>& set)
{
    auto* check = new QCheckBox(text);
    check->setObjectName(name);
    follow([check, get](const ReportSettings& report) { check->setChecked(get(report)); });
    connect(check, &QCheckBox::clicked, this,
            [this, set](bool on) { tryEdit([&](ReportSettings& report) { set(report, on); }); });
    return check;
}

} // namespace rackoner
