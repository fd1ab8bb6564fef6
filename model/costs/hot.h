#pragma once

#define RACKONER_HOT
