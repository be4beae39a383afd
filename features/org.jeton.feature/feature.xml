<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.jeton.feature" label="Jeton" version="0.2.0.qualifier">
  <description>Draw a coloured Petri net with Java in its transitions, and run it as a parallel program.</description>
  <!-- Roots only: p2 adds what they require. Bundles that nothing requires must be named here. -->
  <plugin id="org.jeton.ui" version="0.0.0"/>
  <plugin id="org.jeton.diagram" version="0.0.0"/>
  <plugin id="org.jeton.language" version="0.0.0"/>
  <plugin id="org.jeton.gef.compat" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.apache.aries.spifly.dynamic.bundle" version="0.0.0"/>
</feature>
