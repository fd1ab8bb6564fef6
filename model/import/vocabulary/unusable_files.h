#pragma once

#include <QByteArray>

namespace rackoner::importing {

/// Throws Error for a kind of file that is known and cannot be used. The message names it, and says how to get one that
/// can. `head` is the beginning of its bytes.
void refuseUnusableBytes(const QByteArray& head);
/// The same for its text.
void refuseUnusableText(const QByteArray& head);

} // namespace rackoner::importing
