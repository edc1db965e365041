"""Moving units: routes, transports, carriers, and making sure that aircraft can land."""
