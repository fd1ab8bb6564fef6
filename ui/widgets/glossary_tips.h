#pragma once

#include <QObject>

namespace rackoner {

/// While it lives, the tooltip of anything whose text has a word of the glossary also says what that means.
class GlossaryTips : public QObject {
public:
    explicit GlossaryTips(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace rackoner
