"""The modes. Each adds its own rules, sensors, bots and fitness to the shared simulation."""
