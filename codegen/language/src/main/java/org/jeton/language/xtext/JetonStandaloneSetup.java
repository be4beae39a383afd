package org.jeton.language.xtext;

/** Registers the language with EMF, so that a {@code .jeton} file loads as an Xtext resource. */
public class JetonStandaloneSetup extends JetonStandaloneSetupGenerated {}
