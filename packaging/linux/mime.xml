<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rackoner-scenario">
    <comment>Rackoner scenario</comment>
    <comment xml:lang="de">Rackoner-Szenario</comment>
    <comment xml:lang="fr">Scénario Rackoner</comment>
    <comment xml:lang="ja">Rackonerシナリオ</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.rackoner.Rackoner"/>
    <glob pattern="*.rackoner"/>
  </mime-type>
</mime-info>
