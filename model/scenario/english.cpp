#include "model/scenario/english.h"

#include <QCoreApplication>
#include <QTranslator>

namespace rackoner {

void installEnglish()
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (!translator->load(QStringLiteral(":/i18n/rackoner_en.qm")))
        qFatal("The English translation is not linked in.");
    QCoreApplication::installTranslator(translator);
}

} // namespace rackoner
